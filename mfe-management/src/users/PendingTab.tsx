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
    countKey: 'pending_users',
    decisions: ['approve', 'reject'],
    hint: 'No one is waiting for approval.',
  },
  {
    status: 'Changed',
    label: 'Profile changes',
    countKey: 'changed_profiles',
    decisions: [],
    hint: "An approved vet's new name, registration number or country waits here for you.",
  },
  {
    status: 'Rejected',
    label: 'Rejected',
    countKey: 'rejected_users',
    decisions: ['approve', 'delete'],
    hint: 'Vets whom you reject stay here until they ask again.',
  },
] as const;

export default function PendingTab(): ReactNode {
  const list = useList();
  const counts = useUserFilters().data;
  const { status, decisions, hint } =
    groups.find((group) => list.getFilterValues('status').includes(group.status)) ?? groups[0];

  return (
    <>
      <div className={styles.groups} role="group" aria-label="Status">
        {groups.map((group) => (
          <button
            key={group.status}
            type="button"
            aria-pressed={group.status === status}
            onClick={() => {
              list.setFilterValues({
                ...list.filterValues,
                status: group === groups[0] ? [] : [group.status],
              });
            }}
          >
            {group.label} <b>{counts?.[group.countKey]}</b>
          </button>
        ))}
      </div>
      {status === 'Changed' && Boolean(counts?.changed_profiles) && (
        <Notice>Open a name to see what the vet has asked to change.</Notice>
      )}
      <UserList
        key={status}
        status={status}
        list={scopeListToGroup(list)}
        decisions={decisions}
        empty={{ icon: UserCheck, title: 'No data found', hint }}
      />
    </>
  );
}

/** The group is stored in the URL like any filter, but clearing the filters must not reset it. */
function scopeListToGroup(list: List): List {
  const { status = [], ...choices } = list.filterValues;
  return {
    ...list,
    filterValues: choices,
    isFiltered: list.search.length > 0 || Object.keys(choices).length > 0,
    setFilterValues: (next) => list.setFilterValues({ ...next, status }),
    clear: () => list.setFilterValues({ status, q: [] }),
  };
}
