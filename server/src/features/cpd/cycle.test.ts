import fc from 'fast-check';
import { getCurrentCycle } from './cycle';
import { getDueWarning } from './warnings/schedule';

test.each([
  ['2027-03-31', 12, '2020-04-01', '2026-04-01', '2027-03-31'],
  ['2027-04-01', 12, '2020-04-01', '2027-04-01', '2028-03-31'],
  ['2027-06-15', 36, '2030-01-01', '2027-01-01', '2029-12-31'],
  ['2027-02-28', 1, '2027-01-31', '2027-02-28', '2027-03-30'],
  ['2027-06-15', 12, null, '2026-06-16', '2027-06-15'],
  ['2028-02-29', 12, null, '2027-03-01', '2028-02-29'],
])('on %s, a cycle of %i months begun on %s is %s to %s', (today, months, start, from, to) => {
  expect(getCurrentCycle(today, { cycleMonths: months, cycleStart: start }, null)).toEqual({
    from,
    to,
  });
});

test.each([
  ['is ahead', '2027-06-15', '2028-05-20', '2025-05-21', '2028-05-20'],
  ['is today', '2028-05-20', '2028-05-20', '2025-05-21', '2028-05-20'],
  ['has passed', '2028-05-21', '2028-05-20', '2028-05-21', '2031-05-20'],
  ['is beyond the next cycle', '2025-05-20', '2028-05-20', '2022-05-21', '2025-05-20'],
  ['is 29 February', '2027-06-15', '2028-02-29', '2025-03-01', '2028-02-29'],
  ['was 29 February', '2028-03-01', '2028-02-29', '2028-03-01', '2031-02-28'],
  ['is 28 February', '2024-02-29', '2027-02-28', '2024-02-29', '2027-02-28'],
])('a cycle of three years follows a renewal date that %s', (_, today, date, from, to) => {
  const rule = { cycleMonths: 36, cycleStart: '2020-04-01' };
  expect(getCurrentCycle(today, rule, date)).toEqual({ from, to });
});

const toIsoDay = (days) => new Date(days * 86_400_000).toISOString().slice(0, 10);
const addDays = (day, days) => toIsoDay(Date.parse(day) / 86_400_000 + days);
const anyDay = fc.integer({ min: 10_000, max: 30_000 }).map(toIsoDay);
// The ends of months are where cycles go wrong.
const day = fc.oneof(
  anyDay,
  fc
    .tuple(anyDay, fc.integer({ min: -3, max: 1 }))
    .map(([near, days]) => addDays(`${near.slice(0, 8)}01`, days)),
);
const rule = fc.record({ cycleStart: day, cycleMonths: fc.integer({ min: 1, max: 120 }) });

test('every day is in one cycle, and the next begins the day after it ends', () => {
  fc.assert(
    fc.property(day, rule, fc.option(day, { freq: 2 }), (today, rule, date) => {
      const cycle = getCurrentCycle(today, rule, date);
      const { from, to } = cycle;
      expect(from <= today && today <= to).toBe(true);
      expect([getCurrentCycle(from, rule, date), getCurrentCycle(to, rule, date)]).toEqual([
        cycle,
        cycle,
      ]);
      expect(getCurrentCycle(addDays(to, 1), rule, date).from).toBe(addDays(to, 1));
    }),
    { seed: 1, numRuns: 300 },
  );
});

test("a cycle ends on the renewal date, and lasts the country's months", () => {
  const toMonths = (text) => Number(text.slice(0, 4)) * 12 + Number(text.slice(5, 7));
  fc.assert(
    fc.property(day, rule, fc.nat(27), (date, rule, daysLeft) => {
      const { from, to } = getCurrentCycle(addDays(date, -daysLeft), rule, date);
      const previousEnd = addDays(from, -1);
      expect(to).toBe(date);
      expect(toMonths(date) - toMonths(previousEnd)).toBe(rule.cycleMonths);
      const isShorterMonth = from.endsWith('-01') && previousEnd.slice(8) < date.slice(8);
      expect(isShorterMonth || previousEnd.slice(8) === date.slice(8)).toBe(true);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test('a warning stays due until the next one is near, and none is due after the date', () => {
  const due = [91, 90, 44, 43, 31, 30, 0, -1].map(getDueWarning);
  expect(due).toEqual([undefined, 90, 90, undefined, undefined, 30, 30, undefined]);
});
