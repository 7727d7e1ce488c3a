/** The media type of an `.xlsx` workbook, for a call's `download`. */
export const spreadsheetType = 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet';

export interface SpreadsheetColumn<Row> {
  heading: string;
  /** A string stays text, whatever it looks like. Only a number becomes a number. */
  value: (row: Row) => string | number | null | undefined;
  /** In characters. */
  width?: number;
}

export const defaultColumnWidth = 20;

/** The most that Excel opens, below a row of headings. */
export const maxSheetRows = 1_048_575;

/** A cell as SheetJS describes one: its type, its value as the file stores it, and its format. */
export type Cell = { t: 'n'; v: number } | { t: 's'; v: string; z: '@' };

/** Undefined for an empty cell. */
export function toCell(value: string | number | null | undefined): Cell | undefined {
  if (typeof value === 'number') return { t: 'n', v: value };
  if (!value) return undefined;
  // The format "@" keeps it text even when someone edits the cell. `_x0041_` would be read as "A",
  // and its last underscore may come from the escape of a control character that follows.
  return { t: 's', z: '@', v: value.replace(/_(?=x[\da-f]{4})/gi, '_x005F_') };
}
