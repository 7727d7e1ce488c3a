import {
  defaultColumnWidth,
  spreadsheetType,
  toCell,
  type SpreadsheetColumn,
} from '@vetportal/contract/spreadsheet';
import { saveFile } from '../download';

// Both are emitted as plain files. A worker that webpack bundled would carry the Module
// Federation runtime, which only the shell's window can provide.
const writerUrl = new URL('./writer.worker.js', import.meta.url);
const libraryUrl = new URL('xlsx/dist/xlsx.mini.min.js', import.meta.url);

const rowsPerMessage = 1000;

/** Downloads `rows` as `name`.xlsx. A worker writes it, so that the page stays usable meanwhile. */
export async function saveSpreadsheet<Row>(
  name: string,
  columns: readonly SpreadsheetColumn<Row>[],
  rows: readonly Row[],
): Promise<void> {
  const writer = new Worker(writerUrl);
  const send = (message: object) =>
    new Promise<unknown>((resolve, reject) => {
      writer.onmessage = ({ data }) => {
        resolve(data);
      };
      writer.onerror = () => {
        reject(new Error('The spreadsheet could not be written. Check your connection.'));
      };
      writer.postMessage(message);
    });

  try {
    await send({ rows: [columns.map(({ heading }) => toCell(heading))] });
    for (let first = 0; first < rows.length; first += rowsPerMessage) {
      const batch = rows.slice(first, first + rowsPerMessage);
      await send({ rows: batch.map((row) => columns.map(({ value }) => toCell(value(row)))) });
    }
    const widths = columns.map(({ width = defaultColumnWidth }) => width);
    const file = await send({ library: libraryUrl.href, widths, type: spreadsheetType });
    saveFile(file as Blob, `${name.replace(/\.xlsx$/, '')}.xlsx`);
  } finally {
    writer.terminate();
  }
}
