import { dayjs } from '@vetportal/contract/dayjs';
import type { Dayjs } from 'dayjs';

interface CycleRule {
  cycleMonths: number;
  cycleStart: string | null;
}

/**
 * The first and last days of the cycle that contains `today`. Cycles repeat forwards and backwards
 * from `cycleStart`. Without one, the cycle is a rolling window that ends today.
 */
export function getCurrentCycle(
  today: string,
  { cycleMonths, cycleStart }: CycleRule,
): { from: string; to: string } {
  const day = dayjs.utc(today);
  if (!cycleStart)
    return { from: formatDay(day.subtract(cycleMonths, 'month').add(1, 'day')), to: today };

  const start = dayjs.utc(cycleStart);
  // Always counted from `start`, so that a cycle begun on a 31st returns to it after February.
  const getFirstDay = (cycle: number) => start.add(cycle * cycleMonths, 'month');
  const estimatedCycle = Math.floor(
    day.startOf('month').diff(start.startOf('month'), 'month') / cycleMonths,
  );
  const cycle = getFirstDay(estimatedCycle).isAfter(day) ? estimatedCycle - 1 : estimatedCycle;
  return {
    from: formatDay(getFirstDay(cycle)),
    to: formatDay(getFirstDay(cycle + 1).subtract(1, 'day')),
  };
}

const formatDay = (day: Dayjs) => day.format('YYYY-MM-DD');
