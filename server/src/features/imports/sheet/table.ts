import { maxImportRows, type DateOrder, type ImportResult } from '@vetportal/contract/imports';
import { MB } from '@vetportal/contract/limits';
import { pluralize } from '@vetportal/contract/pluralize';
import { TooLargeError, ValidationError } from '../../../platform/errors';
import { readSheets, type Row, type Sheet } from '../../../platform/text-files';
import { cleanCell, quote, shorten } from './cells';
import { findColumns, type Columns, type HeadingPatterns } from './headings';

/** What the admin has chosen in the preview. */
export interface TableOptions {
  sheet?: string;
  columns?: Partial<Record<string, number | null>>;
  date_order?: DateOrder | '';
}

export interface TableDefinition<Field extends string> {
  patterns: HeadingPatterns<Field>;
  /** The name of a required column that is missing, if any is. */
  findMissingColumn(columns: Columns<Field>): string | undefined;
}

export interface TableRow<Field extends string> {
  line: number;
  /** Cleaned, and empty for a field that has no column. */
  values: Record<Field, string>;
  /** Why its cells cannot be trusted to be under their headings. */
  fault?: string;
}

export type TableLayout = Pick<ImportResult, 'sheets' | 'sheet' | 'columns' | 'warnings'>;

export interface Table<Field extends string> {
  layout: TableLayout;
  /** Empty if there is a `blocker`. */
  rows: TableRow<Field>[];
  /** Why no row can be read. */
  blocker?: { line: number; message: string };
}

const maxTitleRows = 30;
const maxColumns = 256;

const limits = {
  // With room for titles, totals and the headings that a report repeats on each page.
  maxRows: maxImportRows + 1000,
  tooMany: `A sheet can have at most ${pluralize(maxImportRows, 'row')}. Split it into smaller files.`,
  maxUnpackedBytes: 64 * MB,
};

/** Finds the table in an Excel or CSV file, and reads its rows by field. Call it on a thread. */
export function readTable<Field extends string>(
  file: Buffer,
  definition: TableDefinition<Field>,
  options: TableOptions,
): Table<Field> {
  const { patterns } = definition;
  const sheets = readSheets(file, (cells) => countFields(cells, patterns) > 1, limits);
  const sheet = chooseSheet(sheets, definition, options.sheet);
  const heading = findHeadingRow(sheet, patterns);
  const columns = correctColumns(findColumns(heading.cells, patterns), options.columns);
  const fields = Object.keys(patterns) as Field[];

  const body = sheet.rows.filter(
    (row) => row.line > heading.line && !isTotal(row) && !repeatsHeading(row, heading),
  );
  if (body.length > maxImportRows) throw new TooLargeError(limits.tooMany);
  const layout = {
    sheets: sheets.flatMap(({ name }) => name ?? []),
    sheet: sheet.name ?? '',
    columns: describeColumns(heading, body, (at) => fields.find((field) => columns[field] === at)),
    warnings: [
      ...listWarnings(sheets, sheet, body),
      ...listRivalColumns(heading, columns, patterns),
    ],
  };
  const missing = definition.findMissingColumn(columns);
  if (missing) {
    const message = `No column was found for ${missing}. Choose it in the preview, or give it that heading.`;
    return { layout, rows: [], blocker: { line: Math.max(heading.line, 1), message } };
  }

  const rows = body
    .map(({ line, cells }) => ({
      line,
      values: Object.fromEntries(
        fields.map((field) => [field, cleanCell(cells[columns[field] ?? -1] ?? '')]),
      ) as Record<Field, string>,
      fault: sheet.name === undefined ? findExtraCells(cells, heading) : undefined,
    }))
    // A form's unused rows often have their serial numbers already.
    .filter(({ values }) => Object.values(values).some(Boolean));
  fillDittoCells(rows);
  if (rows.length > 0) return { layout, rows };
  const message = 'There are no rows below the headings.';
  return { layout, rows, blocker: { line: Math.max(heading.line, 1), message } };
}

const dittoMark = /^(?:\p{Pd}+ ?do ?\p{Pd}+|ditto|["”〃]|'')$/iu;

/** In a register, "-do-" stands for the value above. */
function fillDittoCells(rows: TableRow<string>[]): void {
  rows.forEach(({ values }, at) => {
    for (const [field, cell] of Object.entries(values)) {
      if (dittoMark.test(cell)) values[field] = rows[at - 1]?.values[field] ?? '';
    }
  });
}

const countFields = (cells: string[], patterns: HeadingPatterns<string>) =>
  Object.keys(findColumns(cells, patterns)).length;

function chooseSheet<Field extends string>(
  sheets: Sheet[],
  definition: TableDefinition<Field>,
  name?: string,
): Sheet {
  const { patterns } = definition;
  const hasColumns = (sheet: Sheet) =>
    !definition.findMissingColumn(findColumns(findHeadingRow(sheet, patterns).cells, patterns));
  const sheet = name
    ? sheets.find((each) => each.name?.trim() === name)
    : (sheets.find(hasColumns) ?? sheets[0]);
  if (!sheet) throw new ValidationError('The file has no sheet of that name.', { field: 'sheet' });
  return sheet;
}

const hasAddress = ({ cells }: Row) => cells.some((cell) => cell.includes('@'));

/** A form may have "Name" over "Last" and "First", beside headings that span both rows. */
function joinHeadingRows(upper: Row, lower: Row, patterns: HeadingPatterns<string>): Row {
  const length = Math.max(upper.cells.length, lower.cells.length);
  function getCell(at: number): string {
    const [above = '', below = ''] = [upper.cells[at], lower.cells[at]];
    return countFields([below], patterns) > 0 ? below : `${above} ${below}`.trim();
  }
  return { line: lower.line, cells: Array.from({ length }, (_, at) => getCell(at)) };
}

/** The row near the top that names the most fields. A sheet without headings gets line 0. */
function findHeadingRow({ rows }: Sheet, patterns: HeadingPatterns<string>): Row {
  const top = rows.slice(0, maxTitleRows);
  const count = (row: Row) => (hasAddress(row) ? 0 : countFields(row.cells, patterns));
  const twoRowHeadings = top.flatMap((row, at) => {
    const upper = top[at - 1];
    return upper && count(row) > 1 ? joinHeadingRows(upper, row, patterns) : [];
  });
  const [best] = [...top, ...twoRowHeadings]
    .map((row) => ({ row, count: count(row) }))
    .sort((a, b) => b.count - a.count);
  if (best && best.count > 1) return best.row;
  // Headings in other words are the last row of several cells before the first address.
  const firstRecord = top.findIndex(hasAddress);
  const above = firstRecord < 0 ? top.toReversed() : top.slice(0, firstRecord);
  return above.findLast(({ cells }) => cells.filter(Boolean).length > 1) ?? { line: 0, cells: [] };
}

function correctColumns<Field extends string>(
  found: Columns<Field>,
  corrections: TableOptions['columns'] = {},
): Columns<Field> {
  const chosen = Object.entries(corrections).filter(([, column]) => column !== undefined);
  const kept = Object.entries(found).filter(
    ([field, column]) => !chosen.some((choice) => choice[0] === field || choice[1] === column),
  );
  const entries = [...kept, ...chosen.filter(([, column]) => column !== null)];
  return Object.fromEntries(entries) as Columns<Field>;
}

/** Not an activity such as "Total mixed rations". */
const totalLabel =
  /^(?:grand |sub-? ?)?totals?(?: (?:no|number|of|cpd|members|credits?|units|points)\.?)*[ :=\d.,-]*$/i;

function isTotal(row: Row): boolean {
  const first = row.cells.find(Boolean) ?? '';
  const isFigure = (cell: string) => cell === first || !/\p{L}.*\d|\d.*\p{L}/u.test(cell);
  return totalLabel.test(first) && !hasAddress(row) && row.cells.every(isFigure);
}

const repeatsHeading = ({ cells }: Row, heading: Row) =>
  heading.cells.length > 0 && heading.cells.every((text, at) => text === (cells[at] ?? ''));

function findExtraCells(cells: string[], heading: Row): string | undefined {
  const isTooLong = heading.line > 0 && cells.slice(heading.cells.length).some(Boolean);
  return isTooLong
    ? 'This row has more cells than there are headings. Put quotation marks around a value that has a comma.'
    : undefined;
}

function describeColumns(
  heading: Row,
  body: Row[],
  getField: (column: number) => string | undefined,
): TableLayout['columns'] {
  const sample = body.slice(0, 50);
  const width = Math.max(...[heading, ...sample].map(({ cells }) => cells.length));
  return Array.from({ length: Math.min(width, maxColumns) }, (_, at) => ({
    heading: shorten(cleanCell(heading.cells[at] ?? '')) || `Column ${at + 1}`,
    example: shorten(cleanCell(sample.find(({ cells }) => cells[at])?.cells[at] ?? '')),
    field: getField(at) ?? null,
  }));
}

/** The unused columns whose headings name a field, such as the second of two years' credits. */
function listRivalColumns(
  { cells }: Row,
  columns: Columns<string>,
  patterns: HeadingPatterns<string>,
): string[] {
  const used = Object.values(columns);
  const quoteHeading = (at: number) => quote(cleanCell(cells[at] ?? ''));
  return cells.slice(0, maxColumns).flatMap((cell, at) => {
    const [field = ''] = Object.keys(findColumns([cell], patterns));
    const chosen = columns[field];
    if (chosen === undefined || used.includes(at)) return [];
    return `Column ${chosen + 1}, ${quoteHeading(chosen)}, is read, and column ${at + 1}, ${quoteHeading(at)}, is not.`;
  });
}

function listWarnings(sheets: Sheet[], sheet: Sheet, body: Row[]): string[] {
  const hidden = body.filter(({ isHidden }) => isHidden).length;
  return [
    sheets.length > 1 && `Only the sheet "${sheet.name}" is read. Import each other one by itself.`,
    hidden > 0 && `The sheet hides or filters out ${pluralize(hidden, 'row')}. Those are read too.`,
  ].filter((warning) => warning !== false);
}
