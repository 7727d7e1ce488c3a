import { buffer } from 'node:stream/consumers';
import * as fc from 'fast-check';
import xlsx from 'xlsx';
import { readInBatches } from '../db/batches';
import { createSheet } from './sheet';
import { streamWorkbook } from './workbook';

const createColumns = (count) =>
  Array.from({ length: count }, (_, index) => ({
    heading: `C${index}`,
    value: (row) => row[index],
  }));
const readSheets = async (...sheets) =>
  xlsx.read(await buffer(streamWorkbook(sheets)), { cellNF: true }).Sheets;

test('a registration number and a formula stay text, and only a number is a number', async () => {
  const row = ['0012345', '=1+1', 1.5, 0, null, ...Array(22).fill(''), 'last'];
  const sheets = await readSheets(
    createSheet('Empty', createColumns(1), []),
    createSheet('Q & A', createColumns(row.length), [[row]]),
  );

  expect(Object.keys(sheets)).toEqual(['Empty', 'Q & A']);
  const { A2, B2, C2, D2, E2, AB2 } = sheets['Q & A'];
  expect([A2, B2, C2, D2, E2, AB2]).toMatchObject([
    { t: 's', z: '@', v: '0012345' },
    { t: 's', z: '@', v: '=1+1' },
    { t: 'n', v: 1.5 },
    { t: 'n', v: 0 },
    undefined,
    { v: 'last' },
  ]);
  expect(B2.f).toBeUndefined();
});

test('any text is read back unchanged and in order, across batches', async () => {
  const awkward = ['<b>&amp;</b>', '_x0041_', ' क्षितिज ', '🐄', 'two\nlines', 'bell\u0007', '1e5'];
  awkward.push('_x0041\u0007', 'a\rb', '\uFFFE');
  const random = fc.sample(fc.string({ minLength: 1 }), {
    seed: 1,
    numRuns: 1000 - awkward.length,
  });
  const rows = [...awkward, ...random].map((text, index) => [text, index]);
  const batches = readInBatches(async (last, limit) =>
    rows.slice(last ? last[1] + 1 : 0).slice(0, limit),
  );
  const { Texts } = await readSheets(createSheet('Texts', createColumns(2), batches));
  expect(xlsx.utils.sheet_to_json(Texts, { header: 1 })).toEqual([['C0', 'C1'], ...rows]);
});

test('a batch that cannot be read fails the download', async () => {
  const batches = readInBatches(() => Promise.reject(new Error('The database is down')));
  await expect(readSheets(createSheet('Vets', createColumns(1), batches))).rejects.toThrow('down');
});

test('a file that nothing reads fails without an uncaught error', async () => {
  const batches = readInBatches(() => Promise.reject(new Error('The database is down')));
  const file = streamWorkbook([createSheet('Vets', createColumns(1), batches)]);
  await new Promise((resolve) => file.on('close', resolve));
  expect(file.errored.message).toBe('The database is down');
});
