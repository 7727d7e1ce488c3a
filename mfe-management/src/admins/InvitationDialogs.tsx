import { describeRole, type AdminRow } from '@vetportal/contract/management';
import { Confirm } from '@vetportal/shared-ui/dialog';
import type { ReactNode } from 'react';
import type { AdminDialogProps } from './admin-dialog';
import styles from './Admins.module.css';
import { useResendInvitation, useWithdrawInvitation } from './api';

function Invitee({ admin }: { admin: AdminRow }): ReactNode {
  return (
    <p>
      <strong className={styles.name}>{admin.email}</strong>:{' '}
      {describeRole(admin.role, admin.countries)}
    </p>
  );
}

export function ResendDialog({ admin, onClose }: AdminDialogProps): ReactNode {
  const resend = useResendInvitation();
  return (
    <Confirm
      question="Do you want to send this invitation again?"
      revision={admin.revision}
      onYes={(revision) => resend.mutateAsync({ body: { user_id: admin.id, revision } })}
      onClose={onClose}
    >
      <Invitee admin={admin} />
      <p>The new mail replaces the earlier one.</p>
    </Confirm>
  );
}

export function WithdrawDialog({ admin, onClose }: AdminDialogProps): ReactNode {
  const withdraw = useWithdrawInvitation();
  return (
    <Confirm
      question="Do you want to withdraw this invitation?"
      danger
      revision={admin.revision}
      onYes={(revision) => withdraw.mutateAsync({ body: { user_id: admin.id, revision } })}
      onClose={onClose}
    >
      <Invitee admin={admin} />
      <p>The mail that they got will no longer let them in.</p>
    </Confirm>
  );
}
