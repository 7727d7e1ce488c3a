import { sortableAdminFields, type AdminRow } from '@vetportal/contract/management';
import type { Role } from '@vetportal/contract/permissions';
import { Button } from '@vetportal/shared-ui/button';
import { ListControls, ListResults, RowSkeletons, useList } from '@vetportal/shared-ui/list';
import { UserPlus, Users } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useUserFilters } from '../users/api';
import { useSelection } from '../users/use-selection';
import { useSortingBy } from '../users/use-sorting';
import styles from '../users/Users.module.css';
import type { AdminAction } from './AdminActions';
import { AdminsTable } from './AdminsTable';
import { useAdmins } from './api';
import { InviteDialog } from './InviteDialog';
import { RemoveDialog } from './RemoveDialog';

/** The admins who have one of `roles`, with search, sorting, selection and each one's actions. */
export function AdminList({ roles, emptyHint }: { roles: Role[]; emptyHint?: string }): ReactNode {
  const list = useList();
  const sorting = useSortingBy(sortableAdminFields);
  const admins = useAdmins(roles, list, sorting);
  const menus = useUserFilters();
  const selection = useSelection<AdminRow>();
  const [dialog, setDialog] = useState<'invite' | 'remove'>();
  const [chosen, setChosen] = useState<{ action: AdminAction; admin: AdminRow }>();

  // A dialog follows the list, so that it shows what another admin changes meanwhile.
  const getLatest = (admin: AdminRow) =>
    admins.data?.results.find(({ id }) => id === admin.id) ?? admin;
  const close = () => {
    setDialog(undefined);
    setChosen(undefined);
  };

  return (
    <>
      <ListControls
        list={list}
        searchPlaceholder="Search users..."
        periodLabel="Show users from"
        customRange
        menus={menus}
        actions={
          <Button type="primary" icon={<UserPlus size={18} />} onClick={() => setDialog('invite')}>
            Invite Admin
          </Button>
        }
      />
      <ListResults
        list={list}
        noun="admin"
        query={admins}
        skeleton={<RowSkeletons />}
        failureTitle="Failed to fetch users' data"
        empty={{ icon: Users, title: 'No data found', hint: emptyHint }}
      >
        {(rows) => (
          <div className={styles.results} aria-busy={admins.isPlaceholderData}>
            <AdminsTable
              {...{ rows, sorting, selection }}
              onChoose={(action, admin) => {
                // The action may take the row off this tab, where it could not be unticked.
                selection.set([admin], false);
                setChosen({ action, admin });
              }}
            />
          </div>
        )}
      </ListResults>
      {selection.users.length > 0 && (
        <div className={styles.selectionBar} role="group" aria-label="Selection">
          <strong role="status">Selected users: {selection.users.length}</strong>
          <Button danger onClick={() => setDialog('remove')}>
            Remove Admins
          </Button>
          <Button onClick={selection.clear}>Clear Selection</Button>
        </div>
      )}
      {dialog === 'invite' && <InviteDialog onClose={close} />}
      {dialog === 'remove' && (
        <RemoveDialog
          admins={selection.users.map(getLatest)}
          onDone={selection.clear}
          onClose={close}
        />
      )}
      {chosen && <chosen.action.Dialog admin={getLatest(chosen.admin)} onClose={close} />}
    </>
  );
}
