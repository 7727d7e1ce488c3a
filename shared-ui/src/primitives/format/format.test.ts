import { execFileSync } from 'node:child_process';
import { formatDuration, formatDate, formatLength, formatTime, truncate } from '.';

test('dates follow their pattern, in the zone asked for', () => {
  const moment = '2026-09-30T18:45:00Z';
  expect(formatDate(moment, 'DD-MMM-YYYY', 'UTC')).toBe('30-Sep-2026');
  expect(formatDate(moment, 'DD MMM YY', 8 * 60)).toBe('01 Oct 26');
  expect(formatDate(moment, 'DD-MMMM YYYY', 'UTC')).toBe('30-September 2026');
  expect(formatTime(moment, 8 * 60)).toBe('02:45');
});

test.each([
  ['2026-03-07T21:00:00Z', '02:30'],
  ['2026-03-08T06:00:00Z', '11:30'],
  ['2026-11-01T05:30:00Z', '11:00'],
])('%s is %s in India, even as clocks change in New York', (moment, time) => {
  expect(formatTime(moment, 330)).toBe(time);
});

test.each([
  [0, '0 sec'],
  [59.6, '1 min'],
  [7199, '1 h 59 min 59 sec'],
  [7200, '2 h'],
])('%d seconds show exactly as %s', (seconds, exact) => {
  expect(formatDuration(seconds)).toBe(exact);
});

test.each([
  [40, '40 sec'],
  [95, '2 min'],
  [1260, '21 min'],
  [3590, '1 h'],
  [5400, '1 h 30 min'],
])('a length of %d seconds is %s', (seconds, length) => {
  expect(formatLength(seconds)).toBe(length);
});

test("a moment shows in the viewer's zone, and then in UTC", () => {
  const script = `import { formatDateTime } from './dates';
    console.log(['2027-01-02T13:00Z', '2027-01-02T20:00Z'].map(formatDateTime).join('|'));`;
  // In another process, because Jest's `process.env` is a copy, on which TZ has no effect.
  const printed = execFileSync(
    process.execPath,
    ['--import=tsx', '--input-type=module', '-e', script],
    {
      cwd: __dirname,
      env: { ...process.env, TZ: 'Asia/Kolkata' },
      encoding: 'utf8',
    },
  );
  expect(printed.trim().split('|')).toEqual([
    '02-Jan-2027, 18:30 IST (13:00 UTC)',
    '03-Jan-2027, 01:30 IST (02-Jan-2027, 20:00 UTC)',
  ]);
});

test('text is truncated only when too long, and never inside a grapheme', () => {
  expect(truncate('Twelve chars', 12, 10)).toBe('Twelve chars');
  expect(truncate('Thirteen char', 12, 10)).toBe('Thirteen c...');
  expect(truncate('रेबीज़', 2)).toBe('रेबी...');
});
