import ssf from 'ssf';
import { formatCellNumber, type NumberOptions } from './cell-numbers';
import type { OfficePart } from './office-file';
import { assertRowCount, type Row, type RowLimit } from './rows';
import { toShiftedText } from './shifted-text';
import { fromSymbolFont } from './symbol-font';
import { findAll, findChild, isOn, type XmlElement } from './xml';

export interface Sheet {
  /** The name on a workbook's tab. A CSV file has none. */
  name?: string;
  /** Blank rows are left out. In a workbook, `line` is the row's number. */
  rows: Row[];
  /** The rows in which a picture starts. */
  pictureLines: number[];
}

/** A cell's text. Its start takes the cell's font, and the rest has had its own fonts applied. */
type CellText = [start: string, rest: string];

interface CellContext extends NumberOptions {
  sharedStrings: CellText[];
  /** The font of each cell style. */
  fonts: (XmlElement | undefined)[];
  /** The number format of each cell style. */
  formats: string[];
}

/** A stray cell in Excel's last column would otherwise make a row of 16,384 cells. */
const maxColumns = 256;

/**
 * The sheets that are not hidden, in the order of their tabs. With `asShown`, dates keep their
 * format and struck-out cells are empty.
 */
export function readWorkbook(workbook: OfficePart, asShown = false, limit?: RowLimit): Sheet[] {
  const styles = workbook.readRelated('styles')?.xml;
  const { date1904 = '' } = findChild(workbook.xml, 'workbookPr')?.attributes ?? {};
  const sharedStrings: CellText[] = [];
  workbook.readRelated('sharedStrings', {
    name: 'si',
    read: (string) => sharedStrings.push(readString(string)),
  });
  const context: CellContext = {
    sharedStrings,
    formats: readFormats(styles),
    fonts: asShown ? readFonts(styles) : [],
    from1904: ['1', 'true'].includes(date1904),
    datesAsShown: asShown,
  };
  return findAll(workbook.xml, 'sheet').flatMap(
    ({ attributes: { id, name, state = 'visible' } }) => {
      const sheet = state === 'visible' ? readSheet(workbook, id, context, limit) : undefined;
      return sheet ? { name, ...sheet } : [];
    },
  );
}

function readFonts(styles: XmlElement | undefined): CellContext['fonts'] {
  const fonts = findAll(findChild(styles, 'fonts'), 'font');
  return findAll(findChild(styles, 'cellXfs'), 'xf').map(
    ({ attributes }) => fonts[Number(attributes.fontId)],
  );
}

function readFormats(styles: XmlElement | undefined): string[] {
  const custom = new Map(
    findAll(findChild(styles, 'numFmts'), 'numFmt').map(({ attributes }) => [
      attributes.numFmtId,
      attributes.formatCode,
    ]),
  );
  const builtIn = ssf.get_table();
  return findAll(findChild(styles, 'cellXfs'), 'xf').map(
    ({ attributes: { numFmtId } }) =>
      custom.get(numFmtId) ?? builtIn[Number(numFmtId)] ?? 'General',
  );
}

function readSheet(
  workbook: OfficePart,
  id: string | undefined,
  context: CellContext,
  limit?: RowLimit,
): Sheet | undefined {
  const rows: Row[] = [];
  const cellPictureLines: number[] = [];
  let line = 0;
  function readRow(row: XmlElement): void {
    line = Number(row.attributes.r) || line + 1;
    const cells: (string | undefined)[] = [];
    let column = -1;
    for (const cell of findAll(row, 'c')) {
      column = getColumn(cell) ?? column + 1;
      if (isPicture(cell)) cellPictureLines.push(line);
      const text = readCell(cell, context).trim();
      if (text && column < maxColumns) cells[column] = text;
    }
    const isHidden = ['1', 'true'].includes(row.attributes.hidden ?? '') || undefined;
    if (cells.length > 0)
      rows.push({ line, cells: Array.from(cells, (text) => text ?? ''), isHidden });
    assertRowCount(rows, limit);
  }

  const sheet = workbook.readRelated(id, { name: 'row', read: readRow });
  if (!sheet) return undefined;
  const drawing = sheet.readRelated(findChild(sheet.xml, 'drawing')?.attributes.id);
  const floatingPictureLines = findAll(drawing?.xml, 'from').map(
    (corner) => Number(findChild(corner, 'row')?.text) + 1,
  );
  return { rows, pictureLines: [...floatingPictureLines, ...cellPictureLines] };
}

/** Counted from 0. Some programs leave out a cell's address when it follows the one before. */
function getColumn(cell: XmlElement): number | undefined {
  const letters = /^[A-Z]{1,3}/.exec(cell.attributes.r ?? '')?.[0];
  if (!letters) return undefined;
  return Buffer.from(letters).reduce((column, code) => column * 26 + code - 64, 0) - 1;
}

/** Excel marks a picture inside a cell with `vm`; Google Sheets and WPS use a formula. */
function isPicture(cell: XmlElement): boolean {
  return 'vm' in cell.attributes || /\b(IMAGE|DISPIMG)\(/.test(findChild(cell, 'f')?.text ?? '');
}

function readCell(cell: XmlElement, context: CellContext): string {
  const { t: type, s: style = 0 } = cell.attributes;
  const value = findChild(cell, 'v')?.text;
  const shared = type === 's' && value ? context.sharedStrings[Number(value)] : undefined;
  const [start, rest] =
    type === 'inlineStr'
      ? readString(findChild(cell, 'is'))
      : (shared ?? [readValue(cell, context), '']);
  return applyFont(start, context.fonts[Number(style)]) + rest;
}

function readValue(cell: XmlElement, context: CellContext): string {
  const { t: type = 'n', s: style = 0 } = cell.attributes;
  const value = findChild(cell, 'v')?.text;
  // A program that writes formulas may leave it to Excel to work them out.
  if (!value) return type === 'n' && findChild(cell, 'f') ? '#N/A' : '';
  if (type === 'b') return value === '1' ? 'TRUE' : 'FALSE';
  if (type === 'd') return value.replace('T', ' ').slice(0, 19);
  if (type !== 'n') return unescapeText(value);
  return formatCellNumber(Number(value), context.formats[Number(style)] ?? 'General', context);
}

/** A string is plain text, or runs that each have a font, except perhaps the first. */
function readString(string: XmlElement | undefined): CellText {
  const readText = (parent?: XmlElement) => unescapeText(findChild(parent, 't')?.text ?? '');
  const runs = findAll(string, 'r');
  const start = runs[0] && !findChild(runs[0], 'rPr') ? runs.shift() : string;
  return [
    readText(start),
    runs.map((run) => applyFont(readText(run), findChild(run, 'rPr'))).join(''),
  ];
}

function applyFont(text: string, font: XmlElement | undefined): string {
  if (isOn(findChild(font, 'strike'))) return '';
  const name = (findChild(font, 'rFont') ?? findChild(font, 'name'))?.attributes.val;
  return toShiftedText(
    name === 'Symbol' ? fromSymbolFont(text, name) : text,
    findChild(font, 'vertAlign')?.attributes.val,
  );
}

/** Excel writes a control character as `_x000D_`. */
function unescapeText(text: string): string {
  return text
    .replace(/\r\n/g, '\n')
    .replace(/_x([\dA-F]{4})_/g, (_, code: string) => String.fromCharCode(parseInt(code, 16)))
    .replace(/\r\n?/g, '\n');
}
