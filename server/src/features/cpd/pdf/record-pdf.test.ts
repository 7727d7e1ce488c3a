import { readPdf } from '@vetportal/test-support/files/read-pdf';
import { shapeText } from '../../../platform/pdf/shaping';
import { printRecord } from './record-pdf.thread';

const sample = {
  serial: 'VP-100012',
  verifyUrl: 'https://learn.example.org/verify?code=9f2c4e7a1b3d5f60718293a4b5c6d7e8',
  kind: 'webinar',
  holder: 'Śrīnivāsan Peñaflor',
  title: 'Ticks & tick-borne disease',
  speaker: 'Dr Anita Rao',
  provider: 'Field Vets Society',
  credit: 1.5,
  registrationNumber: '',
  accreditationNumber: 'ACC/27-014',
  earnedOn: '2027-01-01',
};

describe('a CPD record', () => {
  const activity = { doneOn: '2026-02-02', title: 'Dose ≥ 2 → ♀', provider: '', kind: 'Reading' };
  const printSampleRecord = (entries) =>
    printRecord(
      {
        vet: { name: 'Meera Nair', registrationNumber: '', country: 'India' },
        today: '2026-12-31',
        period: { from: '', to: '' },
        imported: [],
        totals: { certified_credit: 0, declared_credit: 0 },
        certificates: [],
        declared: [],
        ...entries,
      },
      'https://learn.example.org',
    );
  const printWithReflection = async (reflection) =>
    readPdf(await printSampleRecord({ declared: [{ ...activity, reflection }] }));

  test('explains the omission mark only when there are unprintable characters', async () => {
    const [marked] = await printWithReflection('Calves 🐄');
    expect(marked.text).toContain('Calves […]');
    expect(marked.text).toContain('[…] stands for characters that cannot be printed');
    expect((await printWithReflection('Calves'))[0].text).not.toContain('[…]');
  });

  test("prints the target's note, if it has one", async () => {
    const cycle = { from: '2026-01-01', to: '2026-12-31', certified_credit: 2, imported_credit: 0 };
    const printText = async (target_note) => {
      const progress = { ...cycle, target: 20, target_note };
      return (await readPdf(await printSampleRecord({ progress })))[0].text;
    };
    expect(await printText('A demo figure')).toMatch(/2 of 20.*About the target: A demo figure/s);
    expect(await printText('')).not.toContain('About the target');
  });

  test('prints a reflection with its signs, each line below the last', async () => {
    const [{ pieces, text }] = await printWithReflection(
      'Glucose ≥ 14\nInsulin → recheck\n\n\nDone',
    );
    const getY = (word) => pieces.find((piece) => piece.text.includes(word)).y;
    expect(text).toMatch(/Glucose\s*≥\s*14\s*Insulin\s*→\s*recheck/);
    expect(getY('Glucose') - getY('Insulin')).toBeGreaterThan(8);
    expect(getY('Insulin') - getY('Done')).toBeCloseTo(2 * (getY('Glucose') - getY('Insulin')), 1);
  });

  test('continues a row that is taller than a page', async () => {
    const pieces = (await printWithReflection(`${'﷽'.repeat(990)} The end`)).flatMap(
      (page) => page.pieces,
    );
    expect(pieces.map(({ text }) => text).join(' ')).toContain('The end');
    expect(Math.min(...pieces.map(({ y }) => y))).toBeGreaterThan(20);
  });

  test('stores the artwork of a template once, and shapes a repeated word once', async () => {
    const measurePdfSize = async (length) => {
      const certificate = { ...sample, country: 'India' };
      return (await printSampleRecord({ certificates: Array(length).fill(certificate) })).length;
    };
    expect((await measurePdfSize(3)) - (await measurePdfSize(2))).toBeLessThan(3000);
    expect(shapeText('fluid therapy', 'text')[0]).toBe(shapeText('oral fluid', 'text')[5]);
  });
});
