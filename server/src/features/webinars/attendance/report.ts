import { ValidationError } from '../../../platform/errors';
import { decodeText, readRows, type Row } from '../../../platform/text-files';
import { isMaskedEmail } from './masked-email';
import { detectColumns, hasTimes, type ColumnName, type Columns } from './report-columns';
import { parseDuration, parseTimeOfDay, getSecondsPresent, type Session } from './session-times';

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

const notAReportMessage = 'This is not an attendance report from Zoom, Teams or Google Meet';

/** Parses a Zoom, Teams or Google Meet report into participants and their minutes present. */
export function readReport(file: Buffer): Participant[] {
  const people = new Map<string, Omit<Participant, 'minutes'> & { sessions: Session[] }>();
  const rows = readRows(decodeText(file), (cells) => Boolean(detectColumns(cells)));
  for (const table of findSessionTables(rows)) {
    for (const row of table.rows) {
      const getCell = (column: ColumnName) => readCell(table, row, column);
      if (/^no$/i.test(getCell('attended')) || /^yes$/i.test(getCell('waiting'))) continue;
      const name = getCell('name') || `${getCell('firstName')} ${getCell('lastName')}`.trim();
      const email = getCell('email')
        .toLowerCase()
        .replace(/^mailto:|^.*<|>$/g, '');
      if (!email.includes('@') && row.cells.some((each) => /^(grand )?totals?:?$/i.test(each)))
        continue;
      // A masked or missing email does not identify a person, so the name is added to the key.
      const key = email && !isMaskedEmail(email) ? email : `${email}\n${name}`;
      const person = people.get(key) ?? { line: row.line, name, email, sessions: [] };
      person.sessions.push(parseSession(table, row));
      people.set(key, person);
    }
  }
  if (people.size === 0) throw new ValidationError('This report lists no one who attended.');
  return [...people.values()].map(({ sessions, ...person }) => ({
    ...person,
    minutes: Math.round(getSecondsPresent(sessions) / 60),
  }));
}

function findSessionTables(rows: Row[]): Table[] {
  const tables = splitIntoTables(rows);
  const withAddresses = tables.filter(({ indexes }) => indexes.email !== undefined);
  const usable = withAddresses.filter(hasTimes);
  if (usable.length === 0) {
    const missing =
      withAddresses.length > 0 ? 'a duration, or join and leave times' : 'e-mail addresses';
    throw new ValidationError(`${notAReportMessage}: no column has a heading for ${missing}.`);
  }
  const detailed = usable.filter((table) => !table.isSummary && table.rows.length > 0);
  return detailed.length > 0 ? detailed : usable;
}

/** A table runs from its header row to the next one, or to a title such as "3. Activities". */
function splitIntoTables(rows: Row[]): Table[] {
  const tables: Table[] = [];
  let current: Table | undefined;
  for (const row of rows) {
    const filled = row.cells.map(cleanCell).filter(Boolean);
    // A header row has no email address, so this skips column detection for nearly every row.
    const columns = filled.some((cell) => cell.includes('@'))
      ? undefined
      : detectColumns(row.cells);
    if (columns) tables.push((current = { ...columns, rows: [] }));
    else if (filled.length > 1) current?.rows.push(row);
    else if (/^\d+\.\s|(details|attended)$/i.test(filled[0] ?? '')) current = undefined;
  }
  return tables;
}

const cleanCell = (cell: string) => cell.replace(/[\u200b]/g, '').trim();

/** Treats placeholders, such as Zoom's "--", as empty. */
function readCell({ indexes }: Columns, { cells }: Row, column: ColumnName): string {
  return cleanCell(cells[indexes[column] ?? -1] ?? '').replace(/^(-+|n\/a)$/i, '');
}

function parseSession(table: Table, row: Row): Session {
  const createRowError = (problem: string) => new ValidationError(`Line ${row.line}: ${problem}.`);
  function parseCell(
    column: ColumnName,
    expected: string,
    parse: (cell: string) => number | undefined,
  ) {
    const cell = readCell(table, row, column);
    if (!cell) return undefined;
    const value = cell.length <= 60 ? parse(cell) : undefined;
    if (value === undefined) throw createRowError(`"${cell.slice(0, 60)}" is not ${expected}`);
    return value;
  }
  const joined = parseCell('joined', 'a join time, such as 19:00 or 7:00 PM', parseTimeOfDay);
  const left = parseCell('left', 'a leave time, such as 20:30 or 8:30 PM', parseTimeOfDay);
  const length = parseCell('length', 'a duration, such as 90 or 1 hr 30 min', (cell) =>
    parseDuration(cell, table.secondsPerUnit),
  );
  if (length !== undefined && length > 86_400)
    throw createRowError('the duration is more than a day');
  if (joined !== undefined && left !== undefined) return { length, span: [joined, left] };
  if (length === undefined && (joined ?? left) !== undefined) {
    throw createRowError('there is neither a duration nor both a join and a leave time');
  }
  return { length: length ?? 0 };
}
