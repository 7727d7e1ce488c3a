import type { UserRow } from '@vetportal/contract/management';
import { useState } from 'react';

/** The selected users. They stay selected across pages and searches. */
export interface Selection<User = UserRow> {
  users: User[];
  has: (user: User) => boolean;
  set: (users: User[], selected: boolean) => void;
  clear: () => void;
}

export function useSelection<User extends { id: number } = UserRow>(): Selection<User> {
  const [users, setUsers] = useState<User[]>([]);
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
