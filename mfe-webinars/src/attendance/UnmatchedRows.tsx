import type { AttendanceImportResult } from '@vetportal/contract/webinars-attendance';
import { Button } from '@vetportal/shared-ui/button';
import { pluralize } from '@vetportal/shared-ui/format';
import { Chip } from '@vetportal/shared-ui/page';
import { useState, type ReactNode } from 'react';
import styles from './Attendance.module.css';
import { PersonRow } from './PersonList';
import { PreviewGroup } from './PreviewGroup';
import type { PairedVet, PairedVets } from './use-report-import';
import { VetPickerDialog } from './VetPickerDialog';

type Row = AttendanceImportResult['unmatched'][number];

interface Props {
  webinarId: number;
  outcome: AttendanceImportResult;
  pairedVets: PairedVets;
  onChange: (pairedVets: PairedVets) => void;
}

/** The people whom no address matched, each of whom the admin can pair with a vet. */
export function UnmatchedRows({ webinarId, outcome, pairedVets, onChange }: Props): ReactNode {
  const [rowToPair, setRowToPair] = useState<Row>();
  // Paired rows keep their place, so that the list does not jump while the admin works down it.
  const rows: Row[] = [
    ...outcome.unmatched,
    ...outcome.paired.map((row) => ({ ...row, reason: '', suggestions: [] })),
  ].sort((a, b) => a.line - b.line);
  const sameNamePairs = rows.flatMap(({ line, suggestions }) => {
    const [vet, ...namesakes] = suggestions.filter(({ same_name }) => same_name);
    return vet && namesakes.length === 0 && !pairedVets.has(line) ? [[line, vet] as const] : [];
  });
  const addPairs = (pairs: (readonly [number, PairedVet])[]) =>
    onChange(new Map([...pairedVets, ...pairs]));
  const removePair = ({ line }: Row) =>
    onChange(new Map([...pairedVets].filter(([pairedLine]) => pairedLine !== line)));

  return (
    <>
      <PreviewGroup
        title="Unmatched rows"
        rows={rows}
        action={
          sameNamePairs.length > 1 && (
            <Button className={styles.wrapping} onClick={() => addPairs(sameNamePairs)}>
              Pair {pluralize(sameNamePairs.length, 'row')} with the vet of the same name
            </Button>
          )
        }
      >
        {(row) => {
          const vet = pairedVets.get(row.line);
          const name = row.name || 'No name';
          return (
            <PersonRow
              key={row.line}
              name={name}
              details={[
                `Line ${row.line}`,
                row.email,
                vet ? `Paired with ${vet.full_name} (${vet.email})` : row.reason,
              ]}
              minutes={row.minutes}
              footer={
                !vet &&
                row.suggestions.map((suggested) => (
                  <Button
                    key={suggested.user_id}
                    type="dashed"
                    className={styles.wrapping}
                    onClick={() => addPairs([[row.line, suggested]])}
                  >
                    Pair with {suggested.full_name} ({suggested.email})
                  </Button>
                ))
              }
            >
              {vet ? <Chip tone="success">Paired</Chip> : <Chip>No credit</Chip>}
              <Button
                className={styles.pairButton}
                aria-label={`${vet ? 'Undo the pair' : 'Find a vet'} for ${name}`}
                onClick={() => (vet ? removePair(row) : setRowToPair(row))}
              >
                {vet ? 'Undo' : 'Find'}
              </Button>
            </PersonRow>
          );
        }}
      </PreviewGroup>
      {rowToPair && (
        <VetPickerDialog
          webinarId={webinarId}
          title={`Who is ${rowToPair.name || `on line ${rowToPair.line}`}?`}
          lead={`The vet you choose gets this row's ${pluralize(rowToPair.minutes, 'minute')}.`}
          renderAction={(vet) => (
            <Button
              aria-label={`Pair with ${vet.full_name}`}
              onClick={() => {
                addPairs([[rowToPair.line, vet]]);
                setRowToPair(undefined);
              }}
            >
              Pair
            </Button>
          )}
          onClose={() => setRowToPair(undefined)}
        />
      )}
    </>
  );
}
