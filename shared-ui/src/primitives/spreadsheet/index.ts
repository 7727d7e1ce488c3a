export type { SpreadsheetColumn } from '@vetportal/contract/spreadsheet';
export { saveSpreadsheet } from './save-spreadsheet';
