import { ArrowDown, ArrowUp, ChevronsUpDown } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Sorting } from '../users/use-sorting';
import styles from '../users/UsersTable.module.css';

interface Props<Field extends string> {
  field: Field;
  sorting: Sorting<Field>;
  children: ReactNode;
}

export function SortHeading<Field extends string>(props: Props<Field>): ReactNode {
  const { field, sorting, children } = props;
  const direction = sorting.descending ? 'descending' : 'ascending';
  const order = sorting.field === field ? direction : 'none';
  const Arrow = { ascending: ArrowUp, descending: ArrowDown, none: ChevronsUpDown }[order];
  return (
    <th scope="col" aria-sort={order} data-field={field}>
      <button type="button" className={styles.sort} onClick={() => sorting.sortBy(field)}>
        {children}
        <Arrow size={13} />
      </button>
    </th>
  );
}
