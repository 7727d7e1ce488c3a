import {
  defaultColumnWidth,
  toCell,
  type Cell,
  type SpreadsheetColumn,
} from '@vetportal/contract/spreadsheet';
import { html } from '../html';
import { cellStyles, mainNamespace, xmlDeclaration } from './workbook-parts';

export interface Sheet {
  /** At most 31 characters, and none of `\ / ? * [ ] :`. */
  name: string;
  xml: AsyncIterable<string>;
}

/** A row of headings, then the rows. Each batch is read only when the file has got that far. */
export function createSheet<Row>(
  name: string,
  columns: readonly SpreadsheetColumn<Row>[],
  batches: AsyncIterable<readonly Row[]> | Iterable<readonly Row[]>,
): Sheet {
  const widths = columns.map(
    ({ width = defaultColumnWidth }, index) =>
      `<col min="${index + 1}" max="${index + 1}" width="${width + 1}" customWidth="1"/>`,
  );
  const headings = columns.map(({ heading }) => toCell(heading));
  let rowNumber = 1;
  const toDataRowXml = (row: Row) =>
    toRowXml(
      ++rowNumber,
      columns.map(({ value }) => toCell(value(row))),
      cellStyles.text,
    );

  async function* generateXml(): AsyncGenerator<string> {
    yield `${xmlDeclaration}<worksheet xmlns="${mainNamespace}">${frozenHeadingsXml}`;
    yield `<cols>${widths.join('')}</cols><sheetData>${toRowXml(1, headings, cellStyles.heading)}`;
    for await (const batch of batches) yield batch.map(toDataRowXml).join('');
    yield '</sheetData></worksheet>';
  }
  return { name, xml: generateXml() };
}

const frozenHeadingsXml =
  '<sheetViews><sheetView workbookViewId="0">' +
  '<pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/>' +
  '</sheetView></sheetViews>';

function toRowXml(rowNumber: number, cells: (Cell | undefined)[], textStyle: number): string {
  const cellsXml = cells.map((cell, index) => {
    if (!cell) return '';
    const address = `${toColumnLetters(index)}${rowNumber}`;
    if (cell.t === 'n') return `<c r="${address}"><v>${cell.v}</v></c>`;
    const text = `<t xml:space="preserve">${escapeText(cell.v)}</t>`;
    return `<c r="${address}" s="${textStyle}" t="inlineStr"><is>${text}</is></c>`;
  });
  return `<row r="${rowNumber}">${cellsXml.join('')}</row>`;
}

function toColumnLetters(index: number): string {
  const letter = String.fromCharCode(65 + (index % 26));
  return index < 26 ? letter : toColumnLetters(Math.floor(index / 26) - 1) + letter;
}

/** XML cannot contain control characters, so a workbook writes one as `_x0007_`. */
function escapeText(text: string): string {
  return html`${text}`.text.replace(
    /[^\t\n -\uFFFD]/g,
    (character) => `_x${character.charCodeAt(0).toString(16).padStart(4, '0')}_`,
  );
}
