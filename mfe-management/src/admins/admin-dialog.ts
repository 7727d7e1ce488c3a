import type { AdminRow } from '@vetportal/contract/management';

/** The props of a dialog that a row's menu opens. */
export interface AdminDialogProps {
  admin: AdminRow;
  onClose: () => void;
}

export const getAdminName = ({ full_name, email }: AdminRow): string => full_name || email;
