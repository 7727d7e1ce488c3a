import type { AdminRow } from '@vetportal/contract/management';
import { roleLabels } from '@vetportal/contract/permissions';
import { useLogin } from '@vetportal/module-kit';
import { formatDate, truncate } from '@vetportal/shared-ui/format';
import { Chip } from '@vetportal/shared-ui/page';
import type { ComponentProps, ReactNode } from 'react';
import { CheckboxCell } from '../table/CheckboxCell';
import { DataTable } from '../table/DataTable';
import { SortHeading } from '../table/SortHeading';
import type { Selection } from '../users/use-selection';
import tableStyles from '../users/UsersTable.module.css';
import { getAdminName } from './admin-dialog';
import { AdminActions } from './AdminActions';
import styles from './Admins.module.css';
import type { AdminSorting } from './api';

interface Props extends Pick<ComponentProps<typeof AdminActions>, 'onChoose'> {
  rows: AdminRow[];
  sorting: AdminSorting;
  selection: Selection<AdminRow>;
}

const maxNameChars = 20;

const statusChips = {
  accepted: <Chip tone="success">Active</Chip>,
  pending: <Chip tone="warning">Invitation pending</Chip>,
  expired: <Chip tone="error">Invitation expired</Chip>,
};

export function AdminsTable({ rows, sorting, selection, onChoose }: Props): ReactNode {
  const { account } = useLogin();
  return (
    <DataTable label="Admins">
      <thead className={`${tableStyles.rows} ${tableStyles.headings} ${styles.headings}`}>
        <tr>
          <CheckboxCell label="Select all" users={rows} selection={selection} />
          <SortHeading field="full_name" sorting={sorting}>
            Name
          </SortHeading>
          <SortHeading field="email" sorting={sorting}>
            Email
          </SortHeading>
          <SortHeading field="role" sorting={sorting}>
            Role
          </SortHeading>
          <th scope="col">Countries</th>
          <th scope="col">Status</th>
          <SortHeading field="date_added" sorting={sorting}>
            Added
          </SortHeading>
          <th scope="col" className={styles.actions}>
            Actions
          </th>
        </tr>
      </thead>
      <tbody className={`${tableStyles.rows} ${styles.rows}`}>
        {rows.map((admin) => (
          <tr key={admin.id} data-selected={selection.has(admin)}>
            <CheckboxCell
              label={`Select ${getAdminName(admin)}`}
              users={[admin]}
              selection={selection}
            />
            <th scope="row" data-field="full_name" title={admin.full_name || undefined}>
              {truncate(admin.full_name, maxNameChars) || 'No name'}
              {admin.id === account?.id && ' (you)'}
            </th>
            <td data-field="email">{admin.email}</td>
            <td>{roleLabels[admin.role]}</td>
            <td>{admin.countries.join(', ') || 'Assigned content only'}</td>
            <td>
              {statusChips[admin.invitation]} {admin.has_authenticator && <Chip>Has app</Chip>}
            </td>
            <td data-field="date_added">{formatDate(admin.date_added)}</td>
            <td className={styles.actions}>
              <AdminActions admin={admin} onChoose={onChoose} />
            </td>
          </tr>
        ))}
      </tbody>
    </DataTable>
  );
}
