import type { UserRow, UserStatus } from '@vetportal/contract/management';
import { lazy } from '@vetportal/module-kit';
import { Button } from '@vetportal/shared-ui/button';
import {
  ListControls,
  ListResults,
  RowSkeletons,
  type Filter,
  type List,
} from '@vetportal/shared-ui/list';
import { Notice, type EmptyState } from '@vetportal/shared-ui/page';
import { Suspense, useState, type ComponentProps, type ReactNode } from 'react';
import { usePageUserFilters, useUsers } from './api';
import type { UserSnapshot } from './ChangedProfile';
import { vetColumns } from './columns';
import { isHarmful, type Decision } from './decisions';
import { useSelection } from './use-selection';
import { useSorting } from './use-sorting';
import styles from './Users.module.css';
import { UsersTable } from './UsersTable';

const DecisionDialog = lazy(() => import('./DecisionDialog'));
const ProfileDialog = lazy(() => import('./ProfileDialog'));

interface Props {
  status: UserStatus;
  list: List;
  filters?: Filter[];
  empty: ComponentProps<typeof EmptyState>;
  /** The bulk actions for selected users. If empty, the rows have no checkboxes. */
  decisions: readonly Decision[];
  /** Buttons beside the search box. */
  actions?: ReactNode;
}

const bulkLabels: Record<Decision, string> = {
  approve: 'Approve Selection',
  reject: 'Reject Users',
  delete: 'Delete',
  suspend: 'Suspend',
  reinstate: 'Reinstate',
};

/** The users of one status, with search, sorting, selection and each one's profile. */
export function UserList({ status, list, filters, empty, decisions, actions }: Props): ReactNode {
  const sorting = useSorting();
  const users = useUsers(status, list, sorting);
  const menus = usePageUserFilters();
  const selection = useSelection();
  const [viewing, setViewing] = useState<UserRow>();
  const [deciding, setDeciding] = useState<{ decision: Decision; users: UserSnapshot[] }>();

  const renderBulkButton = (decision: Decision) => (
    <Button
      key={decision}
      type={decision === 'approve' ? 'primary' : 'default'}
      danger={isHarmful(decision)}
      disabled={selection.users.length === 0}
      onClick={() =>
        setDeciding({ decision, users: selection.users.map((user) => ({ ...user, status })) })
      }
    >
      {bulkLabels[decision]}
    </Button>
  );
  // The Vets tab has Delete in the toolbar. All other actions are in the selection bar.
  const toolbarDecisions = decisions.filter((each) => status === 'Vet' && each === 'delete');
  const suspended = selection.users.filter(({ membership }) => membership === 'suspended').length;
  const isPointless = (decision: Decision) =>
    (decision === 'reinstate' && suspended === 0) ||
    (decision === 'suspend' && suspended === selection.users.length);
  const selectionBarDecisions = decisions.filter(
    (each) => !toolbarDecisions.includes(each) && !isPointless(each),
  );

  return (
    <>
      <ListControls
        list={list}
        searchPlaceholder="Search users..."
        periodLabel="Show users from"
        customRange
        filters={filters}
        menus={menus}
        actions={
          <>
            {toolbarDecisions.map(renderBulkButton)}
            {actions}
          </>
        }
      />
      {users.isRefetchError && (
        <Notice tone="warning">Failed to fetch users&apos; data. {users.error.message}</Notice>
      )}
      <ListResults
        list={list}
        noun={status === 'Vet' ? 'vet' : 'user'}
        query={users}
        skeleton={<RowSkeletons />}
        failureTitle="Failed to fetch users' data"
        empty={empty}
      >
        {(rows) => (
          <div className={styles.results} aria-busy={users.isPlaceholderData}>
            <UsersTable
              columns={vetColumns}
              rows={rows}
              sorting={sorting}
              selection={decisions.length > 0 ? selection : undefined}
              onOpen={setViewing}
            />
          </div>
        )}
      </ListResults>
      {selection.users.length > 0 && (
        <div className={styles.selectionBar} role="group" aria-label="Selection">
          <strong role="status">Selected users: {selection.users.length}</strong>
          {selectionBarDecisions.slice(0, 1).map(renderBulkButton)}
          <Button onClick={selection.clear}>Clear Selection</Button>
          {selectionBarDecisions.slice(1).map(renderBulkButton)}
        </div>
      )}
      <Suspense>
        {viewing && !deciding && (
          <ProfileDialog
            user={viewing}
            onDecide={(decision, profile) => setDeciding({ decision, users: [profile] })}
            onClose={() => setViewing(undefined)}
          />
        )}
        {deciding && (
          <DecisionDialog
            {...deciding}
            onGone={(gone) => selection.set(gone, false)}
            onDone={() => {
              selection.set(deciding.users, false);
              setViewing(undefined);
            }}
            onClose={() => setDeciding(undefined)}
          />
        )}
      </Suspense>
    </>
  );
}
