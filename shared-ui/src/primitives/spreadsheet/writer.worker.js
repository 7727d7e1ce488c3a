/* global self */

// Receives cells in batches. The last message has the library's URL, and gets the workbook in reply.
const cells = [];

self.onmessage = ({ data: { rows, library, widths, type } }) => {
  if (rows) cells.push(...rows);
  self.postMessage(rows ? null : writeWorkbook(library, widths, type));
};

function writeWorkbook(library, widths, type) {
  self.importScripts(library);
  const { utils, write } = self.XLSX;
  const ref = utils.encode_range({ r: 0, c: 0 }, { r: cells.length - 1, c: widths.length - 1 });
  const sheet = Object.assign(cells, { '!ref': ref, '!cols': widths.map((wch) => ({ wch })) });
  const bytes = write(
    { SheetNames: ['Sheet1'], Sheets: { Sheet1: sheet } },
    { type: 'array', bookType: 'xlsx', bookSST: true, compression: true },
  );
  return new Blob([bytes], { type });
}
