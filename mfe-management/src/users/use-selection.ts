import type { UserRow } from '@vetportal/contract/management';
import { useState } from 'react';

/** The selected users. They stay selected across pages and searches. */
export interface Selection {
  users: UserRow[];
  has: (user: UserRow) => boolean;
  set: (users: UserRow[], selected: boolean) => void;
  clear: () => void;
}

export function useSelection(): Selection {
  const [users, setUsers] = useState<UserRow[]>([]);
  return {
    users,
    has: (user) => users.some(({ id }) => id === user.id),
    set(changed, selected) {
      setUsers((before) => [
        ...before.filter((user) => !changed.some(({ id }) => id === user.id)),
        ...(selected ? changed : []),
      ]);
    },
    clear: () => setUsers([]),
  };
}
