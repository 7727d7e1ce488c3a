import { describeRole, type AdminRow } from '@vetportal/contract/management';
import { useHost } from '@vetportal/module-kit';
import { Confirm } from '@vetportal/shared-ui/dialog';
import { pluralize } from '@vetportal/shared-ui/format';
import { Notice } from '@vetportal/shared-ui/page';
import type { ReactNode } from 'react';
import { useRemainingUsers } from '../users/use-remaining-users';
import { getAdminName } from './admin-dialog';
import styles from './Admins.module.css';
import { useRemoveAdmins } from './api';
import { TokensToRevoke } from './TokensToRevoke';

interface Props {
  admins: AdminRow[];
  onDone?: () => void;
  onClose: () => void;
}

export function RemoveDialog({ admins: selected, onDone, onClose }: Props): ReactNode {
  const { users: admins, notice, dropRefused } = useRemainingUsers(selected);
  const { login, logOut } = useHost();
  const includesSelf = admins.some(({ id }) => id === login.account?.id);
  const remove = useRemoveAdmins(includesSelf);
  const masters = admins.filter(({ role }) => role === 'master');

  return (
    <Confirm
      question={`Do you want to remove ${admins.length === 1 ? 'this' : 'these'} ${pluralize(admins.length, 'user')}?`}
      danger
      onYes={async () => {
        const user_id = admins.map(({ id }) => id);
        const revisions = admins.map(({ revision }) => revision);
        await remove.mutateAsync({ body: { user_id, revisions } }).catch((error: unknown) => {
          dropRefused(error);
          throw error;
        });
        onDone?.();
        if (includesSelf) await logOut();
      }}
      onClose={onClose}
    >
      <ul className={styles.list}>
        {admins.map((admin) => (
          <li key={admin.id}>
            <strong>{getAdminName(admin)}</strong>
            {admin.full_name && ` (${admin.email})`}: {describeRole(admin.role, admin.countries)}
          </li>
        ))}
      </ul>
      {notice}
      <p>
        This ends their logins and deletes their accounts. What they published stays.
        {masters.length > 0 &&
          ' Invitations that they sent and that are still pending are withdrawn.'}
      </p>
      {masters.length > 0 && <TokensToRevoke emails={masters.map(({ email }) => email)} />}
      {includesSelf && <Notice tone="warning">That includes you. You will be logged out.</Notice>}
    </Confirm>
  );
}
