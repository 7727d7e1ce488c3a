import type { ReactNode } from 'react';
import { Notice } from '../../primitives/page/Page';

/** Says why something cannot be changed. It shows nothing without a reason. */
export function ReadOnlyNotice({
  label,
  reason,
}: {
  label: string;
  reason?: string | null;
}): ReactNode {
  if (!reason) return null;
  return (
    <Notice>
      <strong>You can view this {label}, but not change it.</strong> {reason}
    </Notice>
  );
}
