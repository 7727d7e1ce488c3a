import type { Learner } from '@vetportal/contract/learners';
import { Link } from '@vetportal/module-kit/router';
import { Chip } from '@vetportal/shared-ui/page';
import type { ReactNode } from 'react';
import { DataTable } from '../table/DataTable';
import styles from './Learners.module.css';
import { ProgressCells, ProgressHeadings } from './ProgressCells';

export function LearnersTable({ rows }: { rows: Learner[] }): ReactNode {
  return (
    <DataTable label="Learners">
      <ProgressHeadings first="Vet" />
      <tbody className={styles.rows}>
        {rows.map((learner) => (
          <tr key={learner.user_id}>
            <th scope="row">
              <Link to={`/management/vets/${learner.user_id}/learning`}>
                {learner.full_name || learner.email}
              </Link>{' '}
              {learner.suspended && <Chip tone="error">Suspended</Chip>}
              <small>{learner.email}</small>
            </th>
            <ProgressCells progress={learner} vet={learner} />
          </tr>
        ))}
      </tbody>
    </DataTable>
  );
}
