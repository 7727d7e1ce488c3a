import { readUser, type UserProfile } from '@vetportal/contract/management';
import { isEditConflict } from '@vetportal/contract/revisions';
import { isRequestError, useApi, useQueryClient } from '@vetportal/module-kit';
import { Confirm } from '@vetportal/shared-ui/dialog';
import { pluralize } from '@vetportal/shared-ui/format';
import { useState, type ReactNode } from 'react';
import { DecisionReason } from './DecisionReason';
import { useDecideRegistrations, useDeleteVets, useSuspendVets } from './api';
import { ChangedProfile, type UserSnapshot } from './ChangedProfile';
import { isHarmful, type Decision } from './decisions';
import { useRemainingUsers } from './use-remaining-users';
import styles from './Users.module.css';
import { getDisplayName } from './UsersTable';

interface Props {
  decision: Decision;
  users: UserSnapshot[];
  /** Called with the users who are deleted, or to whom the decision no longer applies. */
  onGone: (users: UserSnapshot[]) => void;
  onDone: () => void;
  onClose: () => void;
}

const consequences: Record<Decision, string> = {
  approve: 'They are told by mail, and can start learning at once.',
  reject: 'They are told by mail, and may correct their profile and ask again.',
  delete:
    'This ends their logins and erases their profile, business card, progress and certificates. Their queries stay, without a name. It cannot be undone.',
  suspend:
    'This ends their logins, and they cannot log in until you reinstate them. Their progress and certificates are kept. They are told by mail.',
  reinstate: 'They are told by mail, and can log in again.',
};

const reasonPrompts: Partial<Record<Decision, string>> = {
  reject: 'What should they correct?',
  suspend: 'They will see this in the mail.',
};

const maxNamesShown = 5;

export default function DecisionDialog(props: Props): ReactNode {
  const { decision, onGone, onDone, onClose } = props;
  const { users, notice, dropRefused } = useRemainingUsers(props.users);
  const decide = useDecideRegistrations();
  const deleteVets = useDeleteVets();
  const suspend = useSuspendVets();
  const cache = useQueryClient();
  const [reason, setReason] = useState('');
  const api = useApi();
  // Profiles reloaded after an edit conflict. The dialog shows their changes, and the next Yes
  // sends their revisions.
  const [changedProfiles, setChangedProfiles] = useState<Record<number, UserProfile>>({});
  const latestUsers = users.map((user) => changedProfiles[user.id] ?? user);

  const user_id = users.map(({ id }) => id);
  const revisions = latestUsers.map(({ revision }) => revision);
  const applyDecision = {
    approve: () =>
      decide.mutateAsync({ body: { user_id, revisions, status: 'Approve', reason: '' } }),
    reject: () => decide.mutateAsync({ body: { user_id, revisions, status: 'Reject', reason } }),
    delete: () => deleteVets.mutateAsync({ body: { user_id, revisions } }),
    suspend: () => suspend.mutateAsync({ body: { user_id, revisions, status: 'Suspend', reason } }),
    reinstate: () =>
      suspend.mutateAsync({ body: { user_id, revisions, status: 'Reinstate', reason: '' } }),
  }[decision];

  async function loadChangedProfiles(fields: Record<string, string> = {}): Promise<void> {
    const changed = user_id.filter((_, index) => `revisions[${index}]` in fields);
    const profiles = await Promise.all(changed.map((id) => api(readUser, { params: { id } })));
    setChangedProfiles({
      ...changedProfiles,
      ...Object.fromEntries(profiles.map((each) => [each.id, each])),
    });
  }

  // Some selected users may be on other pages, so the dialog lists them. Addresses tell namesakes apart.
  const namedUsers = latestUsers.slice(0, maxNamesShown);
  const usersPhrase = `${users.length === 1 ? 'this' : 'these'} ${pluralize(users.length, 'user')}`;

  return (
    <Confirm
      question={`Do you want to ${decision} ${usersPhrase}?`}
      danger={isHarmful(decision)}
      onYes={async () => {
        await applyDecision().catch(async (error: unknown) => {
          if (isRequestError(error) && isEditConflict(error))
            await loadChangedProfiles(error.fields);
          // Another admin may have deleted one of them, so refetch the table.
          else void cache.invalidateQueries();
          onGone(dropRefused(error));
          throw error;
        });
        onDone();
      }}
      onClose={onClose}
    >
      <ul className={styles.names}>
        {namedUsers.map((user) => (
          <li key={user.id}>
            <strong>{getDisplayName(user)}</strong> {user.full_name && user.email}
          </li>
        ))}
        {users.length > maxNamesShown && (
          <li>and {pluralize(users.length - maxNamesShown, 'other')}</li>
        )}
      </ul>
      {notice}
      <p>{consequences[decision]}</p>
      {decision in reasonPrompts && (
        <DecisionReason prompt={reasonPrompts[decision]} reason={reason} onChange={setReason} />
      )}
      {users.map((seen) => {
        const now = changedProfiles[seen.id];
        return now && <ChangedProfile key={seen.id} seen={seen} now={now} />;
      })}
    </Confirm>
  );
}
