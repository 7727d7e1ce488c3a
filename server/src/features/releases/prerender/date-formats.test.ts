import { getDateFormats } from './date-formats';

test("a day stays as it is, and a moment gets its day in the site's country", () => {
  const { day, date } = getDateFormats('Philippines');
  expect(day('2027-01-02')).toBe('02-Jan-2027');
  expect(date('2027-01-01T17:00:00Z')).toBe('02-Jan-2027');
  expect(getDateFormats('India').date('2027-01-01T17:00:00Z')).toBe('01-Jan-2027');
});
