import { activityKindLabels } from '@vetportal/contract/certificates';
import { listReportActivities } from '@vetportal/contract/completion-report';
import { useAnswer } from '@vetportal/module-kit';
import { Link } from '@vetportal/module-kit/router';
import { formatDate } from '@vetportal/shared-ui/format';
import { ListResults, RowSkeletons, SearchBox, useList } from '@vetportal/shared-ui/list';
import { Chip, LinkButton, Panel } from '@vetportal/shared-ui/page';
import { ClipboardList } from 'lucide-react';
import type { ReactNode } from 'react';
import { DataTable } from '../table/DataTable';
import styles from './Reports.module.css';

export default function ReportsTab(): ReactNode {
  const list = useList();
  const activities = useAnswer(listReportActivities, {
    query: { page: list.page, search: list.search },
  });

  return (
    <>
      <Panel
        title="Credits for each vet"
        actions={<LinkButton to="/management/reports/credits">Open credit report</LinkButton>}
      >
        <p className={styles.soft}>
          What each vet earned in a country and period, with the certificates behind it.
        </p>
      </Panel>
      <Panel title="Completion reports">
        <p className={styles.soft}>
          Choose a course or webinar, to get its head count, roster and evaluation for a regulator.
        </p>
        <SearchBox
          placeholder="Search courses and webinars..."
          value={list.search.join(' ')}
          onSearch={list.setSearch}
        />
        <ListResults
          list={list}
          noun={['activity', 'activities']}
          query={activities}
          skeleton={<RowSkeletons />}
          empty={{
            icon: ClipboardList,
            title: 'No courses or webinars',
            hint: 'A course is listed here once it is published, and a webinar once it has begun.',
          }}
        >
          {(rows) => (
            <DataTable label="Completion reports">
              <thead>
                <tr>
                  <th scope="col">Programme</th>
                  <th scope="col">Kind</th>
                  <th scope="col">Date</th>
                  <th scope="col">Credit</th>
                  <th scope="col">Accreditation number</th>
                </tr>
              </thead>
              <tbody>
                {rows.map(({ kind, activity_id: id, ...activity }) => (
                  <tr key={`${kind} ${id}`}>
                    <th scope="row">
                      <Link to={`/management/reports/${kind}/${id}`}>{activity.title}</Link>{' '}
                      {activity.deleted && <Chip tone="warning">Deleted</Chip>}
                    </th>
                    <td data-label="Kind">{activityKindLabels[kind]}</td>
                    <td data-label="Date">
                      <time dateTime={activity.date}>{formatDate(activity.date)}</time>
                    </td>
                    <td data-label="Credit">{activity.credit ?? '–'}</td>
                    <td data-label="Number">{activity.accreditation_number || '–'}</td>
                  </tr>
                ))}
              </tbody>
            </DataTable>
          )}
        </ListResults>
      </Panel>
    </>
  );
}
