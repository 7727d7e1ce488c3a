import { readCreditSheet } from './credit-sheet';
import { createVetFinder } from './match-vets';

const read = (text, options) =>
  readCreditSheet(Buffer.from(text), { today: '2026-08-15', ...options });

test('credits are read as people type them, and a doubtful row is skipped with its line', () => {
  const { entries, problems } = read(`PRC No.;Title of Seminar;Date Attended;CPD Units
12345;Rabies;25.04.2024;2,5
12345;Ticks;03.04.2024;3 units
12345;Goats;25.04.2027;1
12345;Milk;2024;1
12345;Swine;25.04.2024;two
;Poultry;25.04.2024;1
Total;;;8,5`);
  expect(entries).toMatchObject([
    { registrationNumber: '12345', title: 'Rabies', earnedOn: '2024-04-25', credit: 2.5 },
    { title: 'Ticks', earnedOn: '2024-04-03', credit: 3 },
  ]);
  expect(problems.map(({ line, message }) => `${line} ${message}`)).toEqual([
    expect.stringMatching(/^4 .*in the future/),
    expect.stringMatching(/^5 .*not a date/),
    expect.stringMatching(/^6 Credit must be a number/),
    expect.stringMatching(/^7 There is no e-mail address/),
  ]);
});

test('the admin settles an ambiguous date, and supplies a missing one', () => {
  const file = 'Email,Date,Credits\na@example.org,03/04/2024,1\nb@example.org,,1.2E+01';
  expect(read(file)).toMatchObject({ entries: [], hasAmbiguousDates: true });
  expect(read(file, { date_order: 'month_first', date: '2025-12-31' }).entries).toMatchObject([
    { earnedOn: '2024-03-04' },
    { earnedOn: '2025-12-31', title: 'Past credits', credit: 12 },
  ]);
});

test('columns that only look like the activity or the credit are passed over', () => {
  const { entries, layout } =
    read(`Course ID,Title,Course,Reg No,Date,Credits Required,Total Credits,Credits
17,Dr.,Rabies,42,25/04/2024,45,30,2`);
  expect(entries).toMatchObject([{ title: 'Rabies', credit: 2 }]);
  expect(layout.warnings).toEqual([
    expect.stringContaining('"Title", is not'),
    expect.stringContaining('"Total Credits", is not'),
  ]);
});

test.each([
  ['12-14 Feb 2024', '2024-02-14'],
  ['February 12th to 14th, 2024', '2024-02-14'],
  ['12-Feb-24', '2024-02-12'],
  ['Feb-12-24', '2024-02-12'],
  ['25-04-2024', '2024-04-25'],
  ['Feb 12-14', undefined],
])('an activity of %s is dated %s', (cell, day) => {
  const { entries } = read(`Activity;Reg No;Date;Credit\nTotal mixed rations;42;${cell};2`);
  expect(entries[0]?.earnedOn).toBe(day);
});

test.each([
  ['Dr. PENA, J.', { value: { id: 1 } }],
  ['Dr. Luz Cruz', { reason: expect.stringContaining('this row is for') }],
  ['', { reason: expect.stringContaining('Several') }],
])('the name "%s" tells apart the holders of a number', (name, expected) => {
  const findVet = createVetFinder(
    ['Dr Anita Rao', 'Jose Peña'].map((each, id) => ({
      id,
      name: each,
      email: `${id}@example.org`,
      registrationNumber: '42',
    })),
  );
  expect(findVet({ email: '', registrationNumber: '42', name })).toMatchObject(expected);
});

test.each([
  ['', '12345', { value: { id: 0 } }],
  ['', 'kvc 7', { reason: expect.stringContaining('Several') }],
  ['2@example.org', 'kvc 7', { value: { id: 2 } }],
  ['1@example.org', '12345', { reason: expect.stringContaining('different members') }],
  ['old@example.org', '12345', { value: { id: 0 }, note: expect.stringContaining('goes to') }],
  ['old@example.org', '', { reason: expect.stringContaining('None') }],
])('the address "%s" and the number "%s" find at most one vet', (email, number, expected) => {
  const findVet = createVetFinder(
    ['0012345', 'KVC/7', 'KVC-007', ''].map((registrationNumber, id) => ({
      id,
      name: 'Anita Rao',
      registrationNumber,
      email: `${id}@example.org`,
    })),
  );
  expect(findVet({ email, registrationNumber: number, name: '' })).toMatchObject(expected);
});
