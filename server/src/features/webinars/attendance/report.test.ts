import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { AppError } from '../../../platform/errors';
import { installPath } from '../../../platform/install-folder';
import { decodeText, readRows } from '../../../platform/text-files';
import { readReport } from './report';
import { parseDuration, parseTimeOfDay, getSecondsPresent } from './session-times';

const readSample = (name) => readFileSync(installPath('server', 'fixtures', 'attendance', name));
const readMinutesByEmail = (content) =>
  Object.fromEntries(readReport(Buffer.from(content)).map((row) => [row.email, row.minutes]));
const expectedMinutes = { 'vet1@example.org': 90, 'vet2@example.org': 50, 'vet3@example.org': 75 };

describe.each(['zoom-webinar.csv', 'zoom-meeting.csv', 'teams.csv', 'meet.csv'])('%s', (name) => {
  test('gives the minutes for each email address, and omits the absent vet', () => {
    expect(readMinutesByEmail(readSample(name))).toMatchObject(expectedMinutes);
    expect(Object.keys(readMinutesByEmail(readSample(name)))).not.toContain('vet4@example.org');
  });

  test('reads the same with semicolons, day-first dates and its columns in any order', () => {
    const rows = readRows(decodeText(readSample(name))).map(({ cells }) => cells);
    const columns = [...Array(Math.max(...rows.map((cells) => cells.length))).keys()];
    const toDayFirst = (cell = '') =>
      cell.replace(/^(0?3\/14\/(20)?26,?|Mar 14, 2026)/, '14.03.2026');
    fc.assert(
      fc.property(fc.shuffledSubarray(columns, { minLength: columns.length }), (order) => {
        const lines = rows.map((cells) => order.map((index) => toDayFirst(cells[index])).join(';'));
        expect(readMinutesByEmail(lines.join('\r\n'))).toEqual(
          readMinutesByEmail(readSample(name)),
        );
      }),
      { seed: 1, numRuns: 15 },
    );
  });

  test('truncated at any point, is parsed or rejected, and never overstates minutes', () => {
    const text = decodeText(readSample(name));
    for (let length = 0; length < text.length; length += 13) {
      try {
        expect(
          readMinutesByEmail(text.slice(0, length))['vet3@example.org'] ?? 0,
        ).toBeLessThanOrEqual(75);
      } catch (error) {
        if (!(error instanceof AppError)) throw error;
      }
    }
  });
});

test('sessions that cross midnight add up, whatever the date format', () => {
  const report = `Email,Join Time,Leave Time
    a@x.in,03/04/2031 23:30,04/04/2031 00:20
    a@x.in,04/04/2031 00:10,04/04/2031 01:00`;
  expect(readMinutesByEmail(report)).toEqual({ 'a@x.in': 90 });
});

test("Zoom's waiting room, and the meeting's own duration on each row, are not counted", () => {
  const report = `Topic,Host email,Duration (minutes),Email,Join time,Leave time,Duration (minutes),In waiting room
    Parvo,h@x.in,97,a@x.in,18:50,19:00,10,Yes
    Parvo,h@x.in,97,a@x.in,19:00,19:45,45,No`;
  expect(readMinutesByEmail(report)).toEqual({ 'a@x.in': 45 });
});

test('a totals row added by a spreadsheet is ignored', () => {
  expect(readMinutesByEmail('Name,Email,Duration\nA,a@x.in,5\nTotal,,5')).toEqual({ 'a@x.in': 5 });
});

test('people who share a masked email address, or have none, are not merged', () => {
  const report = 'Name,Email,Duration\nA,v***@***.org,5\nB,v***@***.org,6\nC,,7\nD,,8';
  expect(readReport(Buffer.from(report)).map((row) => row.minutes)).toEqual([5, 6, 7, 8]);
});

test.each([
  ['Name,Duration\nA,5', 'no column has a heading for e-mail addresses'],
  ['Name,Email\nA,a@x.in', 'no column has a heading for a duration'],
  ['Email,Duration\n', 'lists no one'],
  ['Email,Duration\na@x.in,5\nb@x.in,long', 'Line 3: "long" is not a duration'],
  [
    'Email,Join Time,Leave Time\na@x.in,14/03/2031,15:00',
    'Line 2: "14/03/2031" is not a join time',
  ],
  ['Email,Join Time,Leave Time\na@x.in,14:00,', 'Line 2: there is neither a duration'],
])('%j is rejected with the cause', (report, cause) => {
  expect(() => readMinutesByEmail(report)).toThrow(cause);
});

test.each([
  '3/14/26, 7:30:00\u202fPM',
  '14/03/2026 7:30 p. m.',
  '14.03.2026 19.30',
  '2026-03-14T19:30:00+05:30',
  '46095,8125',
])('%s is half past seven in the evening', (text) => {
  expect(parseTimeOfDay(text)).toBe(19.5 * 3600);
});

test.each(['75', '75,0', '1 hr 15 min', '1h 14m 60s', '1:15:00', '75 minutes'])(
  '%s is an hour and a quarter',
  (text) => {
    expect(parseDuration(text, 60)).toBe(75 * 60);
  },
);

test('however sessions overlap, each minute counts once', () => {
  const session = fc.record({ from: fc.integer({ min: 1380, max: 1500 }), minutes: fc.nat(90) });
  fc.assert(
    fc.property(fc.array(session, { maxLength: 8 }), (sessions) => {
      const present = sessions.flatMap(({ from, minutes }) =>
        Array.from({ length: minutes }, (_, index) => from + index),
      );
      const rows = sessions.map(({ from, minutes }) => ({
        length: minutes * 60,
        span: [(from % 1440) * 60, ((from + minutes) % 1440) * 60] as const,
      }));
      expect(getSecondsPresent(rows)).toBe(new Set(present).size * 60);
    }),
    { seed: 1 },
  );
});
