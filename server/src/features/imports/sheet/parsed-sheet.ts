import type { ImportProblem } from '@vetportal/contract/imports';
import type { Table } from './table';

/** What a file contains, before it is compared with the database. */
export interface ParsedSheet<Entry> extends Omit<Table<string>, 'rows'> {
  entries: Entry[];
  problems: ImportProblem[];
  hasAmbiguousDates: boolean;
}

/** A problem that costs the row its import. `reason` has no full stop. */
export const skipRow = (line: number, reason: string): ImportProblem => ({
  line,
  message: `${reason.replace(/\.$/, '')}. The row is skipped.`,
  skipped: true,
});

export const noteOnRow = (line: number, message: string): ImportProblem => ({
  line,
  message,
  skipped: false,
});
