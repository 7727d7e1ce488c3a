import { CsvError, parse } from 'csv-parse/sync';
import { TooLargeError, ValidationError } from '../errors';

export interface Row {
  /** The line of the file on which the row starts, counted from 1. */
  line: number;
  /** Trimmed. Rows need not be of one length. */
  cells: string[];
  /** Whether a workbook hides the row, or filters it out. */
  isHidden?: boolean;
}

/** Reading stops with the message `tooMany` as soon as a sheet has more than `maxRows`. */
export interface RowLimit {
  maxRows: number;
  tooMany: string;
}

export function assertRowCount(rows: readonly Row[], limit?: RowLimit): void {
  if (limit && rows.length > limit.maxRows) throw new TooLargeError(limit.tooMany);
}

const delimiters = ['\t', ';', ',', '|'];

/**
 * Parses decoded text into rows, skipping blank ones. The delimiter is a comma, semicolon, tab or
 * bar: whichever gives a row that `isHeading` accepts, or else the most regular table.
 */
export function readRows(
  text: string,
  isHeading?: (cells: string[]) => boolean,
  limit?: RowLimit,
): Row[] {
  // Excel names the delimiter in a line of its own.
  const separatorLine = /^"?sep=(.)"?\n/i.exec(text);
  if (separatorLine?.[1])
    return parseRows(text.slice(separatorLine[0].length - 1), separatorLine[1], limit);

  const [best] = delimiters
    .filter((delimiter) => text.includes(delimiter))
    .map((delimiter) => {
      const rows = parseSample(text, delimiter);
      const headed = rows.some(({ cells }) => cells.length > 1 && isHeading?.(cells));
      return { delimiter, headed, regular: scoreRegularity(rows) };
    })
    .sort((a, b) => Number(b.headed) - Number(a.headed) || b.regular - a.regular);
  return parseRows(text, best?.delimiter ?? ',', limit);
}

function parseSample(text: string, delimiter: string): Row[] {
  const rows: Row[] = [];
  try {
    parseRowsInto(text.slice(0, 50_000), delimiter, rows);
  } catch {
    // The sample may end inside quotes; the rows before that are enough to judge by.
  }
  return rows;
}

/** Higher the more rows share one width, and the wider they are. */
function scoreRegularity(rows: Row[]): number {
  const rowsByWidth = new Map<number, number>();
  for (const { cells } of rows)
    rowsByWidth.set(cells.length, (rowsByWidth.get(cells.length) ?? 0) + 1);
  return Math.max(0, ...[...rowsByWidth].map(([width, count]) => (width - 1) * count ** 2));
}

function parseRows(text: string, delimiter: string, limit?: RowLimit): Row[] {
  const rows: Row[] = [];
  parseRowsInto(text, delimiter, rows, limit);
  return rows;
}

function parseRowsInto(text: string, delimiter: string, rows: Row[], limit?: RowLimit): void {
  let line = 1;
  try {
    parse(text, {
      delimiter,
      record_delimiter: '\n',
      relax_column_count: true,
      relax_quotes: true,
      ltrim: delimiter !== '\t',
      skip_empty_lines: true,
      on_record(record: string[], { lines }) {
        const cells = record.map((cell) => cell.trim());
        const breaks = record.join('').split('\n').length - 1;
        if (cells.some(Boolean)) rows.push({ line: lines - breaks, cells });
        assertRowCount(rows, limit);
        line = lines + 1;
        return null;
      },
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw new ValidationError(`A quotation mark at or after line ${line} is never closed.`);
  }
}
