import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { createContext, runInContext } from 'node:vm';
import * as fc from 'fast-check';
import { read, utils } from 'xlsx';
import { saveFile } from '../download';
import { saveSpreadsheet } from './save-spreadsheet';

jest.mock('../download');

// jsdom has no workers. This one runs the real writer and the real library in a scope of their own.
globalThis.Worker = class {
  constructor(url) {
    const run = (path) => runInContext(readFileSync(path, 'utf8'), this.scope);
    this.scope = createContext({
      Blob,
      // Without webpack, the library's URL is still its package path.
      importScripts: (address) => run(require.resolve(address.slice(address.indexOf('xlsx/')))),
      postMessage: (data) => this.onmessage({ data }),
    });
    runInContext('self = this', this.scope);
    run(fileURLToPath(url.href));
  }
  postMessage(data) {
    this.scope.onmessage({ data });
  }
  terminate() {}
};

async function saveAndRead(rows) {
  const columns = rows[0].map((_, index) => ({ heading: `C${index}`, value: (row) => row[index] }));
  await saveSpreadsheet('vets', columns, rows);
  const [file, name] = saveFile.mock.lastCall;
  const bytes = await new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(new Uint8Array(reader.result));
    reader.readAsArrayBuffer(file);
  });
  return { name, sheet: read(bytes, { cellNF: true }).Sheets.Sheet1 };
}

test('a phone number, a pin code and a formula are all text in the file, unchanged', async () => {
  const { name, sheet } = await saveAndRead([['+919876543210', '000000', '=1+1', 42, null]]);

  expect(name).toBe('vets.xlsx');
  expect([sheet.A2, sheet.B2, sheet.C2, sheet.D2, sheet.E2]).toMatchObject([
    { t: 's', z: '@', v: '+919876543210' },
    { t: 's', z: '@', v: '000000' },
    { t: 's', z: '@', v: '=1+1' },
    { t: 'n', v: 42 },
    undefined,
  ]);
  expect(sheet.C2.f).toBeUndefined();
});

test('any text round-trips unchanged and in order, across batches', async () => {
  const awkward = ['<b>&amp;</b>', '_x0041_', ' क्षितिज ', '@SUM(A1)', 'two\nlines', '1e5'];
  const random = fc.sample(fc.string({ minLength: 1 }), { seed: 1, numRuns: 2100 });
  const rows = [...awkward, ...random].map((text) => [text]);
  const { sheet } = await saveAndRead(rows);
  expect(utils.sheet_to_json(sheet, { header: 1 })).toEqual([['C0'], ...rows]);
});
