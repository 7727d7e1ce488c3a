export { saveSpreadsheet, type SpreadsheetColumn } from './save-spreadsheet';
