import { maxLength } from '@vetportal/contract/limits';
import type { UserRow } from '@vetportal/contract/management';
import { useHost, useQueryClient } from '@vetportal/module-kit';
import { Confirm } from '@vetportal/shared-ui/dialog';
import { counted } from '@vetportal/shared-ui/format';
import { Notice } from '@vetportal/shared-ui/page';
import { Input } from 'antd';
import { useId, useState, type ReactNode } from 'react';
import { useDecideRegistrations, useDeleteVets, useRemoveAdmins } from './api';
import styles from './Users.module.css';
import { nameOf } from './UsersTable';

export type Decision = 'approve' | 'reject' | 'delete' | 'remove';

interface Props {
  decision: Decision;
  users: UserRow[];
  onDone: () => void;
  onClose: () => void;
}

const consequences: Record<Decision, string> = {
  approve: 'They are told by mail, and can start learning at once.',
  reject: 'They are told by mail, and may correct their profile and ask again.',
  delete:
    'This ends their logins and erases their profile, business card, progress and certificates. Their queries stay, without a name. It cannot be undone.',
  remove: 'This ends their logins and deletes their accounts. What they published stays.',
};

const namesShown = 5;

export function DecisionDialog({ decision, users, onDone, onClose }: Props): ReactNode {
  const { login, logOut } = useHost();
  const decide = useDecideRegistrations();
  const deleteVets = useDeleteVets();
  const includesSelf = users.some(({ id }) => id === login.account?.id);
  const removeAdmins = useRemoveAdmins(includesSelf);
  const cache = useQueryClient();
  const [reason, setReason] = useState('');
  const reasonId = useId();

  const user_id = users.map(({ id }) => id);
  const carryOut = {
    approve: () => decide.mutateAsync({ body: { user_id, status: 'Approve', reason: '' } }),
    reject: () => decide.mutateAsync({ body: { user_id, status: 'Reject', reason } }),
    delete: () => deleteVets.mutateAsync({ body: { user_id } }),
    remove: () => removeAdmins.mutateAsync({ body: { user_id } }),
  }[decision];

  // Some may be on other pages, so the question names them.
  const names = users.slice(0, namesShown).map(nameOf);
  if (users.length > namesShown) names.push(counted(users.length - namesShown, 'other'));
  const these = `${users.length === 1 ? 'this' : 'these'} ${counted(users.length, 'user')}`;

  return (
    <Confirm
      question={`Do you want to ${decision} ${these}?`}
      danger={decision !== 'approve'}
      onYes={async () => {
        await carryOut().catch((error: unknown) => {
          // Another admin may have got there first, so the table is read again.
          void cache.invalidateQueries();
          throw error;
        });
        onDone();
        if (includesSelf) await logOut();
      }}
      onClose={onClose}
    >
      <p>
        <strong>{new Intl.ListFormat('en-GB').format(names)}</strong>
      </p>
      <p>{consequences[decision]}</p>
      {includesSelf && <Notice tone="warning">That includes you. You will be logged out.</Notice>}
      {decision === 'reject' && (
        <div className={styles.reason}>
          <label htmlFor={reasonId}>Reason (optional)</label>
          <Input.TextArea
            id={reasonId}
            rows={3}
            placeholder="What should they correct?"
            maxLength={maxLength.rejectionReason}
            value={reason}
            onChange={({ target }) => setReason(target.value)}
          />
        </div>
      )}
    </Confirm>
  );
}
