import { changeAdminRole, describeRole } from '@vetportal/contract/management';
import { useHost } from '@vetportal/module-kit';
import { Dialog } from '@vetportal/shared-ui/dialog';
import { Form, SubmitOrCancel, useEditForm } from '@vetportal/shared-ui/form';
import { Notice } from '@vetportal/shared-ui/page';
import type { ReactNode } from 'react';
import { getAdminName, type AdminDialogProps } from './admin-dialog';
import styles from './Admins.module.css';
import { useChangeRole } from './api';
import { RoleFields } from './RoleFields';
import { TokensToRevoke } from './TokensToRevoke';

export function RoleDialog({ admin, onClose }: AdminDialogProps): ReactNode {
  const { login, navigate, refreshLogin } = useHost();
  const isSelf = admin.id === login.account?.id;
  const change = useChangeRole(isSelf);
  const form = useEditForm({
    schema: changeAdminRole.body,
    saved: admin,
    toValues: ({ id, role, countries }) => ({
      user_id: id,
      role,
      countries: role === 'admin' ? countries : [],
    }),
    describe: ({ role, countries }) => ({ Role: describeRole(role, countries) }),
    async onSubmit(body, { revision }) {
      await change.mutateAsync({ body: { ...body, revision } });
      onClose();
      if (!isSelf || body.role === 'master') return;
      await refreshLogin();
      navigate('/');
    },
  });
  const isDemotion = admin.role === 'master' && form.values.role !== 'master';
  const losesAssignments = admin.role === 'speaker' && form.values.role !== 'speaker';

  return (
    <Dialog title="Change role" onClose={onClose}>
      <p>
        The role of <strong className={styles.name}>{getAdminName(admin)}</strong>
        {admin.full_name && ` (${admin.email})`} changes at once, even where they are logged in.
      </p>
      <Form form={form}>
        <RoleFields role={form.values.role} />
        {losesAssignments && <Notice>Their assignments to courses and webinars end.</Notice>}
        {isDemotion && (
          <>
            <Notice tone="warning">
              Invitations that they sent and that are still pending are withdrawn.
              {isSelf && ' This is you: only another master admin can give the role back.'}
            </Notice>
            <TokensToRevoke emails={[admin.email]} />
          </>
        )}
        <SubmitOrCancel onCancel={onClose}>Save</SubmitOrCancel>
      </Form>
    </Dialog>
  );
}
