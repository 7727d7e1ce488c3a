import { maxImportRows } from '@vetportal/contract/imports';
import { buildWorkbook } from '@vetportal/test-support/files/office-files';
import fc from 'fast-check';
import { readMemberSheet } from './member-sheet';

const today = '2026-08-15';
const read = (file, options) => readMemberSheet(Buffer.from(file), { today, ...options });
const toCsv = (rows, delimiter = ',') =>
  rows
    .map((row) => row.map((cell) => `"${cell.replaceAll('"', '""')}"`).join(delimiter))
    .join('\n');

/** Reads one row that has these cells, besides a name and an address. */
function readRow(cells, options = { country: 'India' }) {
  const row = { Name: 'Anita Rao', Email: 'anita@example.org', ...cells };
  const { entries, problems } = read(toCsv([Object.keys(row), Object.values(row)]), options);
  return { ...entries[0]?.member, notes: entries[0]?.notes, skipped: problems[0]?.message };
}

test.each([
  ['Mobile No.', '098765 43210', { phone: '9876543210' }],
  ['Contact Number', '919876543210.0', { phone: '9876543210' }],
  ['Phone', '9.876543210E+09', { phone: '9876543210' }],
  ['Cellphone', '639171234567', { phone: '9171234567', country: 'Philippines' }],
  ['PRC No.', 'KVC/0123', { registrationNumber: 'KVC/0123' }],
  ['State Council Registration No.', '="00123"', { registrationNumber: '00123' }],
  ['License #', '123', { registrationNumber: '123' }],
  ['D.O.B.', '25/4/85', { dateOfBirth: '1985-04-25' }],
  ['Date of Birth (dd/mm/yyyy)', 'April 3rd, 1985', { dateOfBirth: '1985-04-03' }],
  ['Renewal date', '2028-04-25', { licenceExpiresOn: '2028-04-25' }],
  ['PRC License Expiry Date', '25/4/28', { licenceExpiresOn: '2028-04-25' }],
  [
    'PRC ID (Validity)',
    'April 3, 2025',
    { licenceExpiresOn: '2025-04-03', registrationNumber: '' },
  ],
  ['Registration valid up to', '25-Apr-31', { licenceExpiresOn: '2031-04-25' }],
  ['Date of Expiration', '46868', { licenceExpiresOn: '2028-04-25' }],
  ['Date of renewal', '2024-04-25', { licenceExpiresOn: null }],
  ['Membership expiry', '2027-04-25', { licenceExpiresOn: null }],
  ['Name', '\u001b[32mAnita\u001b[0m Rao', { name: 'Anita Rao' }],
  ['Designation', 'Asst. Professor', { occupation: 'Faculty Member' }],
  ['State/UT', 'jammu & kashmir', { state: 'Jammu and Kashmir' }],
  ['PIN', '570 001', { pinCode: '570001' }],
  ['Name of Clinic', 'N/A', { clinicName: '' }],
  ['Name', 'DR.  Anita   Rao', { name: 'Anita Rao' }],
  ['Name', 'Drishti Rao', { name: 'Drishti Rao' }],
  ['Surname', 'Menon', { name: 'Anita Rao Menon' }],
  ['Surname', 'Ani', { name: 'Anita Rao Ani' }],
  ['Birthday', '31162', { dateOfBirth: '1985-04-25' }],
  ['Name', 'Ａｎｉｔａ', { name: 'Anita' }],
  ['Surname', 'Rao', { name: 'Anita Rao' }],
  ["Father's Name", 'Mohan', { name: 'Anita Rao' }],
  ['Email', 'Anita <Anita@Example.org>', { email: 'anita@example.org' }],
  ['Country', 'PH', { country: 'Philippines', state: 'NA' }],
  ['Country code', '63', { country: 'Philippines' }],
  ['Name', 'Prof. (Dr.) Anita Rao', { name: 'Anita Rao' }],
  ['Name', 'DR Rao', { name: 'DR Rao' }],
  ['Office No.', '0821 2419999', { clinicName: '' }],
  ['State', 'Tamilnadu', { state: 'Tamil Nadu' }],
  ['State', 'U.P.', { state: 'Uttar Pradesh' }],
  ['KSVC Reg. No.', '123', { registrationNumber: '123' }],
  ['profile_field_prc', '123', { registrationNumber: '123' }],
])('%s: %s is read without a problem', (heading, cell, expected) => {
  expect(readRow({ [heading]: cell })).toMatchObject({ ...expected, notes: [] });
});

test.each([
  [{ Mobile: '9.19877E+11' }, { phone: '' }, /rounded .* left blank/],
  [{ Mobile: '0821-2419999 / 98765 43210' }, { phone: '9876543210' }, /9876543210 is used/],
  [{ Mobile: '+63 917 123 4567', Country: 'India' }, { phone: '' }, /code of Philippines/],
  [{ Mobile: '+971 50 123 4567' }, { phone: '' }, /not a mobile number in India/],
  [{ Email: 'a@example.org; b@example.org' }, { email: 'a@example.org' }, /several/],
  [{ 'Reg No': '2019-03-01' }, { registrationNumber: '' }, /a date/],
  [{ DOB: '03/04/1985' }, { dateOfBirth: null }, /3 April 1985 or 4 March 1985/],
  [{ DOB: '31/02/1985' }, { dateOfBirth: null }, /not a date/],
  [{ Expiry: '03/04/2028' }, { licenceExpiresOn: null }, /3 April 2028 or 4 March 2028/],
  [
    { Expiry: '25/04/2082' },
    { licenceExpiresOn: null },
    /10 years away. Renewal date is left blank/,
  ],
  [{ State: 'Mysore' }, { state: '' }, /State is left blank/],
  [{ 'Reg No': 'Mar-19' }, { registrationNumber: '' }, /a date/],
  [{ 'Reg No': 'Applied' }, { registrationNumber: '' }, /not a registration number/],
  [{ 'Reg No': '0' }, { registrationNumber: '' }, /not a registration number/],
  [{ DOB: '2026-04-25' }, { dateOfBirth: null }, /cannot be a date of birth/],
  [{ Occupation: 'Not in practice' }, { occupation: '' }, /not one of/],
  [{ City: '#REF!' }, { city: '' }, /error/],
])('%j imports the member, and says what happens to the value', (cells, expected, note) => {
  expect(readRow(cells)).toMatchObject({ ...expected, notes: [expect.stringMatching(note)] });
});

test.each([
  [{ Email: 'anita rao@example.org', Country: 'India' }, /valid email/],
  [{ Name: '', Country: 'India' }, /no name/],
  [{ 'Country code': 'NP' }, /neither India nor Philippines/],
  [{ Country: 'Nepal' }, /neither India nor Philippines/],
  [{ Mobile: '09171234567' }, /no country/],
])('%j skips the row', (cells, reason) => {
  expect(readRow(cells, {}).skipped).toMatch(reason);
});

test('a column of mobile numbers is preferred to one of landlines', () => {
  expect(readRow({ Phone: '0821-2419999', Mobile: '9876543210' }).phone).toBe('9876543210');
});

test.each([
  [
    "Moodle's users",
    `username,email,firstname,lastname,idnumber,institution,phone1,phone2,city,country
luz,luz@example.org,Luz,Cruz,77,Paws,(02) 8123 4567,09171234567,Cebu,PH`,
    { clinicName: 'Paws', city: 'Cebu', phone: '9171234567', country: 'Philippines' },
  ],
  [
    'headings in two rows',
    'No.,NAME,,PRC,Email\n,Last,First,No.,\n1,Cruz,Luz,77,luz@example.org',
    { registrationNumber: '77' },
  ],
  [
    'parts of a name in brackets',
    'Name (Prefix),Name (First),Name (Last),Name (Father),Email\nDr.,Luz,Cruz,Jose,luz@example.org',
    {},
  ],
  [
    'ditto marks',
    'Name,Email,City\nJose Cruz,jose@example.org,Cebu\nLuz Cruz,luz@example.org,-do-',
    { city: 'Cebu' },
  ],
])('a sheet with %s is read whole', (_, file, expected) => {
  const { entries, problems } = read(file, { country: 'India' });
  expect(entries.at(-1)).toMatchObject({ member: { name: 'Luz Cruz', ...expected }, notes: [] });
  expect(problems).toEqual([]);
});

test('the admin settles the dates that an Excel of another country has half converted', () => {
  const rows = ['1985-03-04', '1990-11-02', '1979-01-12', '25/04/1985'].map(
    (day, at) => `Anita Rao,${at}@example.org,India,${day}`,
  );
  const file = ['Name,Email,Country,DOB', ...rows].join('\n');
  const readDays = (options) => read(file, options).entries.map(({ member }) => member.dateOfBirth);
  expect(read(file).hasAmbiguousDates).toBe(true);
  expect(readDays()).toEqual([null, null, null, '1985-04-25']);
  expect(readDays({ date_order: 'day_first' })).toEqual([
    '1985-04-03',
    '1990-02-11',
    '1979-12-01',
    '1985-04-25',
  ]);
});

test('a workbook with titles, totals, duplicates and numbers for text is read with its row numbers', () => {
  const file = buildWorkbook(
    { name: 'Notes', rows: [['Updated in May']] },
    {
      name: 'Members',
      rows: [
        ['List of members'],
        [],
        ['S. No.', 'Last Name', 'First Name', 'E-mail ID', 'Mobile No.', 'PRC No.', 'Birthday'],
        [
          '1',
          'Santos',
          'Jose',
          'jose@example.org',
          [639171234567, 'General'],
          [12345, 'General'],
          '03/04/1985',
        ],
        ['2', 'Cruz', 'Luz', 'luz@example.org', '+639181234567', '', '12/25/1990'],
        ['3', 'Santos', 'J.', 'JOSE@example.org', '+639171234567'],
        ['4'],
        ['', 'Total', '3'],
      ],
    },
  );
  const { entries, problems, layout } = read(file);
  expect(entries).toMatchObject([
    {
      line: 4,
      member: { name: 'Jose Santos', registrationNumber: '0012345', dateOfBirth: '1985-03-04' },
    },
    { line: 5, member: { name: 'Luz Cruz', country: 'Philippines' } },
  ]);
  expect(problems).toMatchObject([{ line: 6, message: expect.stringContaining('on line 4') }]);
  expect(layout.warnings).toEqual([
    expect.stringContaining('"Members"'),
    expect.stringContaining('1 PRC number'),
  ]);
});

test('columns that have unknown headings, or none, can be chosen by hand', () => {
  const options = { country: 'India', columns: { full_name: 0, email: 1 } };
  for (const heading of ['Pangalan,Sulatroniko\n', '']) {
    const file = `${heading}Anita Rao,anita@example.org`;
    expect(read(file).blocker.message).toMatch(/No column was found for Email/);
    expect(read(file, options).entries).toMatchObject([{ member: { name: 'Anita Rao' } }]);
  }
});

test('a sheet past the limit is refused', () => {
  expect(() => read(`Name,Email\n${'A,b\n'.repeat(maxImportRows + 1)}`)).toThrow(/at most 30,000/);
});

describe('for any list of members', () => {
  const word = fc.stringMatching(/^[B-C][a-z]{3,8}$/);
  const person = fc.record({
    name: fc.tuple(word, word).map((words) => words.join(' ')),
    email: word.map((name) => `${name.toLowerCase()}@example.org`),
    phone: fc.stringMatching(/^98[0-9]{8}$/),
    born: fc.date({
      min: new Date('1940-01-01'),
      max: new Date('2005-01-01'),
      noInvalidDate: true,
    }),
  });
  const people = fc.uniqueArray(person, { selector: ({ email }) => email, minLength: 1 });

  test('the way it is typed and laid out makes no difference', () => {
    const style = fc.record({
      order: fc.shuffledSubarray([0, 1, 2, 3], { minLength: 4 }),
      delimiter: fc.constantFrom(',', ';', '\t'),
      title: fc.constantFrom('', 'Members, 2026\n\n'),
      prefix: fc.constantFrom('', 'Dr. ', 'Dr ', ' '),
      code: fc.constantFrom('', '0', '91', '+91 ', '(+91) ', '0091-'),
    });
    const property = fc.property(
      people,
      style,
      (list, { order, delimiter, title, prefix, code }) => {
        const rows = list.map(({ name, email, phone, born }) => [
          prefix + name,
          ` ${email.toUpperCase()}`,
          code + phone,
          born.toUTCString().slice(0, 16),
        ]);
        const table = [['NAME', 'Email ID', 'Mobile No.', 'DOB'], ...rows];
        const reordered = table.map((row) => order.map((at) => row[at]));
        const { entries } = read(title + toCsv(reordered, delimiter), { country: 'India' });
        expect(entries).toMatchObject(
          list.map(({ born, ...member }) => ({
            member: { ...member, dateOfBirth: born.toISOString().slice(0, 10) },
            notes: [],
          })),
        );
      },
    );
    fc.assert(property, { seed: 1, numRuns: 40 });
  });

  test('nothing in an optional cell costs a member their import', () => {
    const headings = ['Mobile', 'Reg No', 'Occupation', 'DOB', 'Clinic', 'City', 'State', 'Pin'];
    const cell = fc.oneof(fc.string({ maxLength: 80 }), fc.stringMatching(/^[\d/+.E -]{0,14}$/));
    const property = fc.property(fc.array(cell, { minLength: 8, maxLength: 8 }), (cells) => {
      const row = Object.fromEntries(headings.map((heading, at) => [heading, cells[at]]));
      expect(readRow({ Country: 'India', ...row })).toMatchObject({
        email: 'anita@example.org',
        phone: expect.stringMatching(/^(\d{10})?$/),
        pinCode: expect.stringMatching(/^(\d{6})?$/),
        registrationNumber: expect.stringMatching(/^[A-Za-z\d/. -]{0,30}$/),
      });
    });
    fc.assert(property, { seed: 1, numRuns: 100 });
  });
});
