import type { ReportOutcome } from '@vetportal/contract/webinars-attendance';
import { counted } from '@vetportal/shared-ui/format';
import { Chip, Notice } from '@vetportal/shared-ui/page';
import { Button } from 'antd';
import { useState, type ReactNode } from 'react';
import styles from './Attendance.module.css';
import { Roster, RosterRow, Verdict } from './Roster';

export function ReportPreview({ outcome }: { outcome: ReportOutcome }): ReactNode {
  const { matched, unmatched, absent, minutes_needed: needed } = outcome;
  const attended = matched.filter((vet) => vet.attended).length;
  return (
    <>
      <Notice tone={attended > 0 ? 'info' : 'warning'}>
        <strong>{counted(attended, 'vet')} will count as attending</strong>, which takes {needed}{' '}
        minutes. Nothing changes until you confirm.
      </Notice>
      {/* eslint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it scrolls */}
      <div className={styles.preview} role="group" aria-label="Preview" tabIndex={0}>
        <Group title="Matched vets" rows={matched}>
          {(vet) => (
            <RosterRow
              key={vet.email}
              name={vet.full_name}
              details={[
                vet.email,
                !vet.enrolled && 'Not enrolled',
                vet.corrected && 'Corrected by hand',
              ]}
              minutes={vet.minutes}
            >
              <Verdict attended={vet.attended} />
            </RosterRow>
          )}
        </Group>
        <Group title="Unmatched rows" rows={unmatched}>
          {(row) => (
            <RosterRow
              key={row.line}
              name={row.name || 'No name'}
              details={[`Line ${row.line}`, row.email, row.reason]}
              minutes={row.minutes}
            >
              <Chip>No credit</Chip>
            </RosterRow>
          )}
        </Group>
        <Group title="Enrolled, but not in the report" rows={absent}>
          {(vet) => <RosterRow key={vet.email} name={vet.full_name} details={[vet.email]} />}
        </Group>
      </div>
    </>
  );
}

const rowsAtOnce = 200;

interface GroupProps<Row> {
  title: string;
  rows: Row[];
  children: (row: Row) => ReactNode;
}

function Group<Row>({ title, rows, children }: GroupProps<Row>): ReactNode {
  const [shown, setShown] = useState(rowsAtOnce);
  if (rows.length === 0) return null;
  return (
    <section>
      <h3>
        {title} ({rows.length})
      </h3>
      <Roster label={title}>{rows.slice(0, shown).map(children)}</Roster>
      {rows.length > shown && (
        <Button onClick={() => setShown(shown + rowsAtOnce)}>Show more</Button>
      )}
    </section>
  );
}
