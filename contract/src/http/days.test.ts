import { isDay, isTime, parseDay, toIsoDay } from './days';

test.each([
  ['2024-02-29', true],
  ['2026-02-29', false],
  ['2026-2-1', false],
  ['2026-02-01T00:00', false],
  ['0999-12-31', false],
  ['3000-01-01', false],
  ['', false],
])('whether "%s" is a day: %s', (text, expected) => {
  expect(isDay(text)).toBe(expected);
});

test.each([
  ['00:00', true],
  ['02:30', true],
  ['24:00', false],
  ['9:00', false],
  ['09:60', false],
])('whether "%s" is a time: %s', (text, expected) => {
  expect(isTime(text)).toBe(expected);
});

test('a day starts at midnight UTC, whichever of the formats it is written in', () => {
  const day = parseDay('08-03-2026', 'YYYY-MM-DD', 'DD-MM-YYYY');
  expect(day?.toISOString()).toBe('2026-03-08T00:00:00.000Z');
  expect(toIsoDay('20/02/2020', 'DD/MM/YYYY')).toBe('2020-02-20');
});
