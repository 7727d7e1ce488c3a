import { isRequestError } from '@vetportal/module-kit';
import { Notice } from '@vetportal/shared-ui/page';
import { useState, type ReactNode } from 'react';

interface Remaining<User> {
  /** The selected users, without those whom the server has refused. */
  users: User[];
  /** Says who was left out, and why. */
  notice: ReactNode;
  /** Leaves out the users that a failure names, and returns them. */
  dropRefused: (error: unknown) => User[];
}

/** Keeps the rest of a selection when another admin has deleted, or decided on, some of it. */
export function useRemainingUsers<User extends { id: number; email: string }>(
  selected: User[],
): Remaining<User> {
  const [refused, setRefused] = useState<{ user: User; reason: string }[]>([]);
  const users = selected.filter(({ id }) => !refused.some(({ user }) => user.id === id));
  return {
    users,
    notice: refused.length > 0 && (
      <Notice tone="warning">
        {refused.map(({ user, reason }) => `${user.email} ${reason}. `)}
        The others are still selected. Press Yes to go on with them.
      </Notice>
    ),
    dropRefused(error) {
      const fields = (isRequestError(error) ? error.fields : undefined) ?? {};
      const named = users.flatMap((user, index) => {
        const reason = fields[`user_id[${index}]`];
        return reason ? [{ user, reason }] : [];
      });
      // With no one left, the failure's own message says it all.
      if (named.length < users.length) setRefused([...refused, ...named]);
      return named.map(({ user }) => user);
    },
  };
}
