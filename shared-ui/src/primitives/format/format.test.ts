import { formatDuration, formatDate, formatTime, truncate } from '.';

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

test('text is truncated only when too long, and never inside a grapheme', () => {
  expect(truncate('Twelve chars', 12, 10)).toBe('Twelve chars');
  expect(truncate('Thirteen char', 12, 10)).toBe('Thirteen c...');
  expect(truncate('रेबीज़', 2)).toBe('रेबी...');
});
