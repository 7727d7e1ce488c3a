import { UnsupportedTypeError, ValidationError } from '../errors';
import { decodeText } from './decode';
import { isOfficeFile, openOfficeFile } from './office-file';
import { readRows, type RowLimit } from './rows';
import { readWorkbook, type Sheet } from './workbook';

/**
 * Reads a CSV file, which is one sheet, or an .xlsx workbook. `isHeading` helps to find a CSV
 * file's delimiter. A workbook's dates come as `2026-12-29` or `2026-12-29 19:00:00`, its times and
 * durations as `1:30:00`, and other numbers as Excel shows them. Call it on a thread.
 */
export function readSheets(
  file: Buffer,
  isHeading?: (cells: string[]) => boolean,
  limits?: RowLimit & { maxUnpackedBytes: number },
): Sheet[] {
  if (!isOfficeFile(file))
    return [{ rows: readRows(decodeText(file), isHeading, limits), pictureLines: [] }];
  const main = openOfficeFile(file, limits?.maxUnpackedBytes);
  if (main.xml.name !== 'workbook')
    throw new UnsupportedTypeError('This is a Word file. Please upload an Excel or CSV file.');
  const sheets = readWorkbook(main, false, limits).filter(({ rows }) => rows.length > 0);
  if (sheets.length === 0) throw new ValidationError('The file is empty.');
  return sheets;
}
