import { useList, type List } from '@vetportal/shared-ui/list';
import { Notice } from '@vetportal/shared-ui/page';
import { UserCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { useUserFilters } from './api';
import { UserList } from './UserList';
import styles from './Users.module.css';

const groups = [
  {
    status: 'Pending',
    label: 'Awaiting approval',
    tally: 'pending_users',
    decisions: ['approve', 'reject'],
    hint: 'No one is waiting for approval.',
  },
  {
    status: 'Changed',
    label: 'Profile changes',
    tally: 'changed_profiles',
    decisions: [],
    hint: "An approved vet's new name, registration number or country waits here for you.",
  },
  {
    status: 'Rejected',
    label: 'Rejected',
    tally: 'rejected_users',
    decisions: ['approve', 'delete'],
    hint: 'Vets whom you reject stay here until they ask again.',
  },
] as const;

export default function PendingTab(): ReactNode {
  const list = useList();
  const tallies = useUserFilters().data;
  const { status, decisions, hint } =
    groups.find((group) => list.chosen('status').includes(group.status)) ?? groups[0];

  return (
    <>
      <div className={styles.groups} role="group" aria-label="Status">
        {groups.map((group) => (
          <button
            key={group.status}
            type="button"
            aria-pressed={group.status === status}
            onClick={() => {
              list.setChoices({
                ...list.choices,
                status: group === groups[0] ? [] : [group.status],
              });
            }}
          >
            {group.label} <b>{tallies?.[group.tally]}</b>
          </button>
        ))}
      </div>
      {status === 'Changed' && Boolean(tallies?.changed_profiles) && (
        <Notice>Open a name to see what the vet has asked to change.</Notice>
      )}
      <UserList
        key={status}
        status={status}
        list={withinGroup(list)}
        decisions={decisions}
        empty={{ icon: UserCheck, title: 'No data found', hint }}
      />
    </>
  );
}

/** The group is stored in the URL like any filter, but clearing the filters must not reset it. */
function withinGroup(list: List): List {
  const { status = [], ...choices } = list.choices;
  return {
    ...list,
    choices,
    narrowed: list.search.length > 0 || Object.keys(choices).length > 0,
    setChoices: (next) => list.setChoices({ ...next, status }),
    clear: () => list.setChoices({ status, q: [] }),
  };
}
