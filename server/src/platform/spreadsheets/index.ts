export { createSheet, type Sheet } from './sheet';
export { sendWorkbook } from './workbook';
