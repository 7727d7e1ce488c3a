import { execFileSync } from 'node:child_process';
import { getDayInCountry, formatLongDay } from './days';

test("a day ends at midnight in the country's own time", () => {
  expect(getDayInCountry('India', new Date('2026-12-31T18:29:59Z'))).toBe('2026-12-31');
  expect(formatLongDay(getDayInCountry('India', new Date('2026-12-31T18:30Z')))).toBe(
    '1 January 2027',
  );
});

test("a time is right even in the hour that the machine's own time zone skips", () => {
  // In another process, because Jest's `process.env` is a copy, on which TZ has no effect.
  const script = `
    import { toWallClock } from '${new URL('days.ts', import.meta.url).href}';
    console.log(toWallClock(new Date('2027-03-13T21:00Z'), 'Asia/Kolkata').format('D MMM HH:mm'));`;
  const printed = execFileSync(
    process.execPath,
    ['--import=tsx', '--input-type=module', '-e', script],
    {
      env: { ...process.env, TZ: 'America/New_York' },
      encoding: 'utf8',
    },
  );
  expect(printed.trim()).toBe('14 Mar 02:30');
});
