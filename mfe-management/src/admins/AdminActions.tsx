import type { AdminRow } from '@vetportal/contract/management';
import { ActionMenu } from '@vetportal/shared-ui/menu';
import type { ComponentType, ReactNode } from 'react';
import { getAdminName, type AdminDialogProps } from './admin-dialog';
import { ResendDialog, WithdrawDialog } from './InvitationDialogs';
import { RemoveDialog } from './RemoveDialog';
import { RoleDialog } from './RoleDialog';

export interface AdminAction {
  label: string;
  danger?: boolean;
  appliesTo: (admin: AdminRow) => boolean;
  Dialog: ComponentType<AdminDialogProps>;
}

const isInvited = ({ invitation }: AdminRow) => invitation !== 'accepted';

const actions: AdminAction[] = [
  { label: 'Change role', appliesTo: () => true, Dialog: RoleDialog },
  { label: 'Send invitation again', appliesTo: isInvited, Dialog: ResendDialog },
  { label: 'Withdraw invitation', danger: true, appliesTo: isInvited, Dialog: WithdrawDialog },
  {
    label: 'Remove',
    danger: true,
    appliesTo: (admin) => !isInvited(admin),
    Dialog: ({ admin, onClose }) => <RemoveDialog admins={[admin]} onClose={onClose} />,
  },
];

interface Props {
  admin: AdminRow;
  onChoose: (action: AdminAction, admin: AdminRow) => void;
}

export function AdminActions({ admin, onChoose }: Props): ReactNode {
  const items = actions
    .filter(({ appliesTo }) => appliesTo(admin))
    .map((action) => ({
      label: action.label,
      danger: action.danger,
      onClick: () => onChoose(action, admin),
    }));
  return <ActionMenu subject={getAdminName(admin)} actions={items} />;
}
