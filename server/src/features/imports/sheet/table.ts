import { maxImportRows, type DateOrder, type ImportResult } from '@vetportal/contract/imports';
import { MB } from '@vetportal/contract/limits';
import { pluralize } from '@vetportal/contract/pluralize';
import { TooLargeError, ValidationError } from '../../../platform/errors';
import { readSheets, type Row, type Sheet } from '../../../platform/text-files';
import { cleanCell, shorten } from './cells';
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
    warnings: listWarnings(sheets, sheet, body),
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
  if (rows.length > 0) return { layout, rows };
  const message = 'There are no rows below the headings.';
  return { layout, rows, blocker: { line: Math.max(heading.line, 1), message } };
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

/** The row near the top that names the most fields. A sheet without headings gets line 0. */
function findHeadingRow({ rows }: Sheet, patterns: HeadingPatterns<string>): Row {
  const top = rows.slice(0, maxTitleRows);
  const [best] = top
    .map((row) => ({ row, count: hasAddress(row) ? 0 : countFields(row.cells, patterns) }))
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

function isTotal(row: Row): boolean {
  const first = row.cells.find(Boolean) ?? '';
  const isFigure = (cell: string) => cell === first || !/\p{L}.*\d|\d.*\p{L}/u.test(cell);
  return /^(grand |sub-? ?)?totals?\b/i.test(first) && !hasAddress(row) && row.cells.every(isFigure);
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
  return Array.from({ length: Math.min(width, 256) }, (_, at) => ({
    heading: shorten(cleanCell(heading.cells[at] ?? '')) || `Column ${at + 1}`,
    example: shorten(cleanCell(sample.find(({ cells }) => cells[at])?.cells[at] ?? '')),
    field: getField(at) ?? null,
  }));
}

function listWarnings(sheets: Sheet[], sheet: Sheet, body: Row[]): string[] {
  const hidden = body.filter(({ isHidden }) => isHidden).length;
  return [
    sheets.length > 1 && `Only the sheet "${sheet.name}" is read. Import each other one by itself.`,
    hidden > 0 && `The sheet hides or filters out ${pluralize(hidden, 'row')}. Those are read too.`,
  ].filter((warning) => warning !== false);
}
