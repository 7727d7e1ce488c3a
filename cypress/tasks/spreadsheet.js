import { readFileSync } from 'node:fs';
import { read, utils } from 'xlsx';

export default () => ({
  /** The rows of a downloaded spreadsheet, by heading. A number in it stays a number. */
  spreadsheetRows(path) {
    const [sheet] = Object.values(read(readFileSync(path)).Sheets);
    return utils.sheet_to_json(sheet);
  },
});
