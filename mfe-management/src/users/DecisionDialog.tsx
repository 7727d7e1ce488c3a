import { readUser, type UserProfile } from '@vetportal/contract/management';
import { isEditConflict } from '@vetportal/contract/revisions';
import { isRequestError, useApi, useHost, useQueryClient } from '@vetportal/module-kit';
import { Confirm } from '@vetportal/shared-ui/dialog';
import { pluralize } from '@vetportal/shared-ui/format';
import { Notice } from '@vetportal/shared-ui/page';
import { useState, type ReactNode } from 'react';
import { RejectionReason } from './RejectionReason';
import { useDecideRegistrations, useDeleteVets, useRemoveAdmins } from './api';
import { ChangedProfile, type UserSnapshot } from './ChangedProfile';
import { TokensToRevoke } from '../admins/TokensToRevoke';
import { getDisplayName } from './UsersTable';

export type Decision = 'approve' | 'reject' | 'delete' | 'remove';

interface Props {
  decision: Decision;
  users: UserSnapshot[];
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

const maxNamesShown = 5;

export default function DecisionDialog({ decision, users, onDone, onClose }: Props): ReactNode {
  const { login, logOut } = useHost();
  const decide = useDecideRegistrations();
  const deleteVets = useDeleteVets();
  const includesSelf = users.some(({ id }) => id === login.account?.id);
  const removeAdmins = useRemoveAdmins(includesSelf);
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
    remove: () => removeAdmins.mutateAsync({ body: { user_id } }),
  }[decision];

  async function loadChangedProfiles(fields: Record<string, string> = {}): Promise<void> {
    const changed = user_id.filter((_, index) => `revisions[${index}]` in fields);
    const profiles = await Promise.all(changed.map((id) => api(readUser, { params: { id } })));
    setChangedProfiles({
      ...changedProfiles,
      ...Object.fromEntries(profiles.map((each) => [each.id, each])),
    });
  }

  // Some selected users may be on other pages, so the dialog lists their names.
  const names = latestUsers.slice(0, maxNamesShown).map(getDisplayName);
  if (users.length > maxNamesShown) names.push(pluralize(users.length - maxNamesShown, 'other'));
  const usersPhrase = `${users.length === 1 ? 'this' : 'these'} ${pluralize(users.length, 'user')}`;

  return (
    <Confirm
      question={`Do you want to ${decision} ${usersPhrase}?`}
      danger={decision !== 'approve'}
      onYes={async () => {
        await applyDecision().catch(async (error: unknown) => {
          if (isRequestError(error) && isEditConflict(error))
            await loadChangedProfiles(error.fields);
          // Another admin may have deleted one of them, so refetch the table.
          else void cache.invalidateQueries();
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
      {decision === 'remove' && <TokensToRevoke emails={users.map(({ email }) => email)} />}
      {includesSelf && <Notice tone="warning">That includes you. You will be logged out.</Notice>}
      {decision === 'reject' && <RejectionReason reason={reason} onChange={setReason} />}
      {users.map((seen) => {
        const now = changedProfiles[seen.id];
        return now && <ChangedProfile key={seen.id} seen={seen} now={now} />;
      })}
    </Confirm>
  );
}
