import xlsx, { type CellObject } from 'xlsx';

// Each kind of credit has its own column, so that adding one up gives the total on screen.
const columnWidths = {
  Date: 12,
  Activity: 45,
  Kind: 15,
  Provider: 25,
  Status: 14,
  'Certified credit': 15,
  'Self-declared credit': 19,
  'Accreditation number': 22,
  'Serial number': 14,
  'Check at': 40,
  Evidence: 25,
  Reflection: 60,
  'Imported credit': 15,
};

type Heading = keyof typeof columnWidths;
type Value = string | number | null | undefined;
export type Row = Partial<Record<Heading, Value>>;

const headings = Object.keys(columnWidths) as Heading[];

function toCell(value: Value): CellObject | undefined {
  if (typeof value === 'number') return { t: 'n', v: value };
  if (!value) return undefined;
  // The format "@" keeps it text even when someone edits the cell. `_x0041_` would be read as "A".
  return { t: 's', z: '@', v: value.replace(/_(?=x[\da-f]{4}_)/gi, '_x005F_') };
}

export function writeSpreadsheet(rows: Row[]): Promise<Buffer> {
  const cells = rows.map((row) => headings.map((heading) => toCell(row[heading])));
  const sheet = xlsx.utils.aoa_to_sheet([headings, ...cells]);
  sheet['!cols'] = Object.values(columnWidths).map((wch) => ({ wch }));
  const workbook = { SheetNames: ['CPD record'], Sheets: { 'CPD record': sheet } };
  return Promise.resolve(
    xlsx.write(workbook, { type: 'buffer', bookSST: true, compression: true }) as Buffer,
  );
}
