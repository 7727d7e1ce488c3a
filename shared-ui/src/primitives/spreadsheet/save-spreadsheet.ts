import { saveFile } from '../download';

export interface SpreadsheetColumn<Row> {
  heading: string;
  /** A string stays text, whatever it looks like. Only a number becomes a number. */
  value: (row: Row) => string | number | null | undefined;
  /** In characters. */
  width?: number;
}

// Both are emitted as plain files. A worker that webpack bundled would carry the Module
// Federation runtime, which only the shell's window can provide.
const writerUrl = new URL('./writer.worker.js', import.meta.url);
const libraryUrl = new URL('xlsx/dist/xlsx.mini.min.js', import.meta.url);

const rowsPerMessage = 2000;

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
    await send({ rows: [columns.map(({ heading }) => heading)] });
    for (let first = 0; first < rows.length; first += rowsPerMessage) {
      const batch = rows.slice(first, first + rowsPerMessage);
      await send({ rows: batch.map((row) => columns.map(({ value }) => value(row))) });
    }
    const widths = columns.map(({ width = 20 }) => width);
    const file = await send({ library: libraryUrl.href, widths });
    saveFile(file as Blob, `${name.replace(/\.xlsx$/, '')}.xlsx`);
  } finally {
    writer.terminate();
  }
}
