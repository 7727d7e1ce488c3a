import type { AttendanceImportResult } from '@vetportal/contract/webinars-attendance';
import { pluralize } from '@vetportal/shared-ui/format';
import { Chip, Notice } from '@vetportal/shared-ui/page';
import { Button } from 'antd';
import { useState, type ReactNode } from 'react';
import styles from './Attendance.module.css';
import { PersonList, PersonRow, AttendanceChip } from './PersonList';

export function ReportPreview({ outcome }: { outcome: AttendanceImportResult }): ReactNode {
  const { matched, unmatched, absent, minutes_needed: needed } = outcome;
  const attendedCount = matched.filter((vet) => vet.attended).length;
  return (
    <>
      <Notice tone={attendedCount > 0 ? 'info' : 'warning'}>
        <strong>{pluralize(attendedCount, 'vet')} will count as attending</strong>, which takes{' '}
        {needed} minutes. Nothing changes until you confirm.
      </Notice>
      {/* eslint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it scrolls */}
      <div className={styles.preview} role="group" aria-label="Preview" tabIndex={0}>
        <PreviewGroup title="Matched vets" rows={matched}>
          {(vet) => (
            <PersonRow
              key={vet.email}
              name={vet.full_name}
              details={[
                vet.email,
                !vet.enrolled && 'Not enrolled',
                vet.corrected && 'Corrected by hand',
              ]}
              minutes={vet.minutes}
            >
              <AttendanceChip attended={vet.attended} />
            </PersonRow>
          )}
        </PreviewGroup>
        <PreviewGroup title="Unmatched rows" rows={unmatched}>
          {(row) => (
            <PersonRow
              key={row.line}
              name={row.name || 'No name'}
              details={[`Line ${row.line}`, row.email, row.reason]}
              minutes={row.minutes}
            >
              <Chip>No credit</Chip>
            </PersonRow>
          )}
        </PreviewGroup>
        <PreviewGroup title="Enrolled, but not in the report" rows={absent}>
          {(vet) => <PersonRow key={vet.email} name={vet.full_name} details={[vet.email]} />}
        </PreviewGroup>
      </div>
    </>
  );
}

const rowsPerPage = 200;

interface PreviewGroupProps<Row> {
  title: string;
  rows: Row[];
  children: (row: Row) => ReactNode;
}

function PreviewGroup<Row>({ title, rows, children }: PreviewGroupProps<Row>): ReactNode {
  const [visibleCount, setVisibleCount] = useState(rowsPerPage);
  if (rows.length === 0) return null;
  return (
    <section>
      <h3>
        {title} ({rows.length})
      </h3>
      <PersonList label={title}>{rows.slice(0, visibleCount).map(children)}</PersonList>
      {rows.length > visibleCount && (
        <Button onClick={() => setVisibleCount(visibleCount + rowsPerPage)}>Show more</Button>
      )}
    </section>
  );
}
