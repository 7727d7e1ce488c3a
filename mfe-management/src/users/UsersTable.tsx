import { membershipLabels, type UserRow } from '@vetportal/contract/management';
import { formatDate, truncate } from '@vetportal/shared-ui/format';
import { Chip } from '@vetportal/shared-ui/page';
import type { ReactNode } from 'react';
import { CheckboxCell } from '../table/CheckboxCell';
import { DataTable } from '../table/DataTable';
import { SortHeading } from '../table/SortHeading';
import type { Column } from './columns';
import type { Selection } from './use-selection';
import type { Sorting } from './use-sorting';
import styles from './UsersTable.module.css';

interface Props {
  columns: Column[];
  rows: UserRow[];
  sorting: Sorting;
  selection?: Selection;
  /** Makes each name a button. */
  onOpen?: (user: UserRow) => void;
}

export const getDisplayName = (user: UserRow): string => user.full_name || user.email;

export function UsersTable({ columns, rows, sorting, selection, onOpen }: Props): ReactNode {
  return (
    <DataTable label="Users">
      <thead className={`${styles.rows} ${styles.headings}`}>
        <tr>
          {selection && <CheckboxCell label="Select all" users={rows} selection={selection} />}
          {columns.map(({ field, heading }) => (
            <SortHeading key={field} field={field} sorting={sorting}>
              {heading}
            </SortHeading>
          ))}
        </tr>
      </thead>
      <tbody className={styles.rows}>
        {rows.map((user) => (
          <tr key={user.id} data-selected={selection?.has(user)}>
            {selection && (
              <CheckboxCell
                label={`Select ${getDisplayName(user)}`}
                users={[user]}
                selection={selection}
              />
            )}
            {columns.map((column) => (
              <Cell key={column.field} {...{ column, user, onOpen }} />
            ))}
          </tr>
        ))}
      </tbody>
    </DataTable>
  );
}

const cannotLogIn = ({ membership }: UserRow) =>
  ['not_invited', 'invited', 'suspended'].includes(membership);

type CellProps = { column: Column; user: UserRow } & Pick<Props, 'onOpen'>;

function Cell({ column: { field, maxChars }, user, onOpen }: CellProps): ReactNode {
  const fullText = field === 'date_added' ? formatDate(user[field]) : user[field];
  const displayText = maxChars ? truncate(fullText, maxChars) : fullText;
  const title = displayText === fullText ? undefined : fullText;
  if (field !== 'full_name') {
    return (
      <td title={title} data-field={field}>
        {field === 'email' ? <EmailAddress email={fullText} /> : displayText}
      </td>
    );
  }
  return (
    <th scope="row" title={title} data-field={field}>
      {onOpen ? (
        <button type="button" className={styles.name} onClick={() => onOpen(user)}>
          {displayText || 'No name'}
        </button>
      ) : (
        displayText || 'No name'
      )}
      {cannotLogIn(user) && (
        <Chip tone={user.membership === 'suspended' ? 'error' : 'info'}>
          {membershipLabels[user.membership]}
        </Chip>
      )}
    </th>
  );
}

/** Wraps before the @ if the column is too narrow. */
function EmailAddress({ email }: { email: string }): ReactNode {
  const at = email.lastIndexOf('@');
  return (
    <>
      {email.slice(0, at)}
      <wbr />
      {email.slice(at)}
    </>
  );
}
