import fc from 'fast-check';
import { getCurrentCycle } from './cycle';

test.each([
  ['2027-03-31', 12, '2020-04-01', '2026-04-01', '2027-03-31'],
  ['2027-04-01', 12, '2020-04-01', '2027-04-01', '2028-03-31'],
  ['2027-06-15', 36, '2030-01-01', '2027-01-01', '2029-12-31'],
  ['2027-02-28', 1, '2027-01-31', '2027-02-28', '2027-03-30'],
  ['2027-06-15', 12, null, '2026-06-16', '2027-06-15'],
  ['2028-02-29', 12, null, '2027-03-01', '2028-02-29'],
])('on %s, a cycle of %i months begun on %s is %s to %s', (today, months, start, from, to) => {
  expect(getCurrentCycle(today, { cycleMonths: months, cycleStart: start })).toEqual({ from, to });
});

test('every day is in one cycle, and the next begins the day after it ends', () => {
  const toIsoDay = (days) => new Date(days * 86_400_000).toISOString().slice(0, 10);
  const day = fc.integer({ min: 10_000, max: 30_000 }).map(toIsoDay);
  const rule = fc.record({ cycleStart: day, cycleMonths: fc.integer({ min: 1, max: 120 }) });
  fc.assert(
    fc.property(day, rule, (today, rule) => {
      const { from, to } = getCurrentCycle(today, rule);
      expect(from <= today && today <= to).toBe(true);
      const dayAfter = toIsoDay(Date.parse(to) / 86_400_000 + 1);
      expect(getCurrentCycle(dayAfter, rule).from).toBe(dayAfter);
    }),
    { seed: 1 },
  );
});
