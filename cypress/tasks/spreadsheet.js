import { readFileSync } from 'node:fs';
import { read, utils, write } from 'xlsx';

export default () => ({
  /** A workbook of one sheet with these rows, in base64. */
  buildWorkbook(rows) {
    const workbook = { SheetNames: ['Members'], Sheets: { Members: utils.aoa_to_sheet(rows) } };
    return write(workbook, { type: 'base64' });
  },

  /** The rows of a downloaded spreadsheet, by heading. A number in it stays a number. */
  spreadsheetRows(path) {
    const [sheet] = Object.values(read(readFileSync(path)).Sheets);
    return utils.sheet_to_json(sheet);
  },
});
