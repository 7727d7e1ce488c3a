import { formatWholeHours } from './hours';

test.each([
  [0, '1 hour'],
  [59.6, '1 hour'],
  [7199, '1 hour'],
  [7200, '2 hours'],
])('%d seconds show as %s', (seconds, rounded) => {
  expect(formatWholeHours(seconds)).toBe(rounded);
});
