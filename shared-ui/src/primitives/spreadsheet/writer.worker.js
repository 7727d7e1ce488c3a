/* global self */

// Receives rows in batches. The last message has the library's URL, and gets the workbook in reply.
const cells = [];

self.onmessage = ({ data: { rows, library, widths } }) => {
  if (rows) for (const row of rows) cells.push(row.map(toCell));
  self.postMessage(rows ? null : writeWorkbook(library, widths));
};

function toCell(value) {
  if (typeof value === 'number') return { t: 'n', v: value };
  if (!value) return undefined;
  // The format "@" keeps it text even when someone edits the cell. `_x0041_` would be read as "A".
  return { t: 's', z: '@', v: value.replace(/_(?=x[\da-f]{4}_)/gi, '_x005F_') };
}

function writeWorkbook(library, widths) {
  self.importScripts(library);
  const { utils, write } = self.XLSX;
  const ref = utils.encode_range({ r: 0, c: 0 }, { r: cells.length - 1, c: widths.length - 1 });
  const sheet = Object.assign(cells, { '!ref': ref, '!cols': widths.map((wch) => ({ wch })) });
  const bytes = write(
    { SheetNames: ['Sheet1'], Sheets: { Sheet1: sheet } },
    { type: 'array', bookType: 'xlsx', bookSST: true, compression: true },
  );
  return new Blob([bytes], {
    type: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
  });
}
