import { dayjs } from '@vetportal/contract/dayjs';
import { isoDayFormat } from '@vetportal/contract/days';
import type { Dayjs } from 'dayjs';

interface CycleRule {
  cycleMonths: number;
  cycleStart: string | null;
}

/**
 * The first and last days of the cycle that contains `today`. Cycles repeat forwards and backwards:
 * one ends on the vet's `renewalDate`, or else one begins on the country's `cycleStart`. With
 * neither, the cycle is a rolling window that ends today.
 */
export function getCurrentCycle(
  today: string,
  { cycleMonths, cycleStart }: CycleRule,
  renewalDate: string | null,
): { from: string; to: string } {
  const day = dayjs.utc(today);
  const anchor = dayjs.utc(renewalDate ?? cycleStart ?? today);
  const daysToStart = !renewalDate && cycleStart ? 0 : 1;
  // Always counted from the anchor, so that a 31st or 29 February returns after a shorter month.
  const getFirstDay = (cycle: number) =>
    anchor.add(cycle * cycleMonths, 'month').add(daysToStart, 'day');

  const monthsSinceAnchor = day.startOf('month').diff(anchor.startOf('month'), 'month');
  let cycle = Math.floor(monthsSinceAnchor / cycleMonths);
  while (getFirstDay(cycle).isAfter(day)) cycle -= 1;
  return {
    from: formatDay(getFirstDay(cycle)),
    to: formatDay(getFirstDay(cycle + 1).subtract(1, 'day')),
  };
}

const formatDay = (day: Dayjs) => day.format(isoDayFormat);
