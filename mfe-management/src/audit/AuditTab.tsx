import { auditFilters, listAuditEntries } from '@vetportal/contract/audit';
import { useAnswer } from '@vetportal/module-kit';
import { formatDateTime } from '@vetportal/shared-ui/format';
import { ListControls, ListResults, RowSkeletons, useList } from '@vetportal/shared-ui/list';
import { ScrollText } from 'lucide-react';
import type { ReactNode } from 'react';
import { DataTable } from '../table/DataTable';
import styles from './AuditTab.module.css';

export default function AuditTab(): ReactNode {
  const list = useList();
  const menus = useAnswer(auditFilters);
  const entries = useAnswer(listAuditEntries, {
    query: { page: list.page },
    body: {
      search: list.search,
      actor: list.getFilterValues('actor'),
      action: list.getFilterValues('action'),
      show_from: list.period,
    },
  });

  return (
    <>
      <ListControls
        list={list}
        searchPlaceholder="Search entries..."
        periodLabel="Show entries from"
        customRange
        menus={menus}
        filters={[
          { name: 'actor', label: 'Who', options: menus.data?.actor.map(({ value }) => value) },
          {
            name: 'action',
            label: 'Action',
            options: menus.data?.action.map(({ value }) => value),
          },
        ]}
      />
      <ListResults
        list={list}
        noun={['entry', 'entries']}
        query={entries}
        skeleton={<RowSkeletons />}
        empty={{
          icon: ScrollText,
          title: 'No data found',
          hint: 'Approvals, deletions, publishing, exports and changes to settings are noted here.',
        }}
      >
        {(rows) => (
          <DataTable label="Audit log">
            <thead>
              <tr>
                <th scope="col">When</th>
                <th scope="col">Who</th>
                <th scope="col">Action</th>
                <th scope="col">Subject</th>
              </tr>
            </thead>
            <tbody>
              {rows.map(({ id, at, actor, action, subject }) => (
                <tr key={id} className={styles.entry}>
                  <td>
                    <time dateTime={at}>{formatDateTime(at)}</time>
                  </td>
                  <td>{actor}</td>
                  <th scope="row">{action}</th>
                  <td>{subject}</td>
                </tr>
              ))}
            </tbody>
          </DataTable>
        )}
      </ListResults>
    </>
  );
}
