import type { ReactNode } from 'react';
import type { Selection } from '../users/use-selection';
import styles from '../users/UsersTable.module.css';

interface Props<User> {
  label: string;
  users: User[];
  selection: Selection<User>;
}

export function CheckboxCell<User>({ label, users, selection }: Props<User>): ReactNode {
  const allSelected = users.every(selection.has);
  return (
    <td className={styles.checkbox}>
      <input
        type="checkbox"
        aria-label={label}
        checked={allSelected}
        ref={(checkbox) => {
          if (checkbox) checkbox.indeterminate = !allSelected && users.some(selection.has);
        }}
        onChange={() => selection.set(users, !allSelected)}
      />
    </td>
  );
}
