import { ValidationError } from '../../../platform/errors';
import { decodeText, readRows, type Row } from '../../../platform/text-files';
import { isMasked } from './masked-address';
import { columnsIn, hasTimes, type ColumnName, type Columns } from './report-columns';
import { readLength, readTimeOfDay, secondsPresent, type Stay } from './stays';

/** One person in a meeting's report. `line` is where they first appear. */
export interface Participant {
  line: number;
  name: string;
  /** In lower case. Empty if the report has none. */
  email: string;
  minutes: number;
}

interface Table extends Columns {
  rows: Row[];
}

const notAReport = 'This is not an attendance report from Zoom, Teams or Google Meet';

/** Parses a Zoom, Teams or Google Meet report into participants and their minutes present. */
export function readReport(file: Buffer): Participant[] {
  const people = new Map<string, Omit<Participant, 'minutes'> & { stays: Stay[] }>();
  const rows = readRows(decodeText(file), (cells) => Boolean(columnsIn(cells)));
  for (const table of tablesOfStays(rows)) {
    for (const row of table.rows) {
      const cell = (column: ColumnName) => cellOf(table, row, column);
      if (/^no$/i.test(cell('attended')) || /^yes$/i.test(cell('waiting'))) continue;
      const name = cell('name') || `${cell('firstName')} ${cell('lastName')}`.trim();
      const email = cell('email')
        .toLowerCase()
        .replace(/^mailto:|^.*<|>$/g, '');
      if (!email.includes('@') && row.cells.some((each) => /^(grand )?totals?:?$/i.test(each)))
        continue;
      // A masked or missing email does not identify a person, so the name is added to the key.
      const key = email && !isMasked(email) ? email : `${email}\n${name}`;
      const person = people.get(key) ?? { line: row.line, name, email, stays: [] };
      person.stays.push(stayIn(table, row));
      people.set(key, person);
    }
  }
  if (people.size === 0) throw new ValidationError('This report lists no one who attended.');
  return [...people.values()].map(({ stays, ...person }) => ({
    ...person,
    minutes: Math.round(secondsPresent(stays) / 60),
  }));
}

function tablesOfStays(rows: Row[]): Table[] {
  const tables = tablesIn(rows);
  const withAddresses = tables.filter(({ at }) => at.email !== undefined);
  const usable = withAddresses.filter(hasTimes);
  if (usable.length === 0) {
    const lacks =
      withAddresses.length > 0 ? 'a duration, or join and leave times' : 'e-mail addresses';
    throw new ValidationError(`${notAReport}: no column has a heading for ${lacks}.`);
  }
  const detailed = usable.filter((table) => !table.isSummary && table.rows.length > 0);
  return detailed.length > 0 ? detailed : usable;
}

/** A table runs from its header row to the next one, or to a title such as "3. Activities". */
function tablesIn(rows: Row[]): Table[] {
  const tables: Table[] = [];
  let current: Table | undefined;
  for (const row of rows) {
    const filled = row.cells.map(clean).filter(Boolean);
    // A header row has no email address, so this skips column detection for nearly every row.
    const columns = filled.some((cell) => cell.includes('@')) ? undefined : columnsIn(row.cells);
    if (columns) tables.push((current = { ...columns, rows: [] }));
    else if (filled.length > 1) current?.rows.push(row);
    else if (/^\d+\.\s|(details|attended)$/i.test(filled[0] ?? '')) current = undefined;
  }
  return tables;
}

const clean = (cell: string) => cell.replace(/[\u200b]/g, '').trim();

/** Treats placeholders, such as Zoom's "--", as empty. */
function cellOf({ at }: Columns, { cells }: Row, column: ColumnName): string {
  return clean(cells[at[column] ?? -1] ?? '').replace(/^(-+|n\/a)$/i, '');
}

function stayIn(table: Table, row: Row): Stay {
  const refusal = (problem: string) => new ValidationError(`Line ${row.line}: ${problem}.`);
  function read(column: ColumnName, what: string, reader: (cell: string) => number | undefined) {
    const cell = cellOf(table, row, column);
    if (!cell) return undefined;
    const value = cell.length <= 60 ? reader(cell) : undefined;
    if (value === undefined) throw refusal(`"${cell.slice(0, 60)}" is not ${what}`);
    return value;
  }
  const joined = read('joined', 'a join time, such as 19:00 or 7:00 PM', readTimeOfDay);
  const left = read('left', 'a leave time, such as 20:30 or 8:30 PM', readTimeOfDay);
  const length = read('length', 'a duration, such as 90 or 1 hr 30 min', (cell) =>
    readLength(cell, table.unit),
  );
  if (length !== undefined && length > 86_400) throw refusal('the duration is more than a day');
  if (joined !== undefined && left !== undefined) return { length, span: [joined, left] };
  if (length === undefined && (joined ?? left) !== undefined) {
    throw refusal('there is neither a duration nor both a join and a leave time');
  }
  return { length: length ?? 0 };
}
