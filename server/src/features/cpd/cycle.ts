import { after, DAY } from '../../platform/clock';

interface CycleRule {
  cycleMonths: number;
  cycleStart: string | null;
}

/**
 * The first and last days of the cycle that holds `today`. Cycles run on from `cycleStart`, in
 * both directions. Without one, the cycle is the months that end today.
 */
export function cycleAround(
  today: string,
  { cycleMonths, cycleStart }: CycleRule,
): { from: string; to: string } {
  if (!cycleStart) return { from: addDays(addMonths(today, -cycleMonths), 1), to: today };
  const startOf = (cycle: number) => addMonths(cycleStart, cycle * cycleMonths);
  const byMonth = Math.floor((monthNumber(today) - monthNumber(cycleStart)) / cycleMonths);
  const cycle = startOf(byMonth) > today ? byMonth - 1 : byMonth;
  return { from: startOf(cycle), to: addDays(startOf(cycle + 1), -1) };
}

const asDay = (date: Date) => date.toISOString().slice(0, 10);

const monthNumber = (day: string) => Number(day.slice(0, 4)) * 12 + Number(day.slice(5, 7)) - 1;

const addDays = (day: string, days: number) => asDay(after(new Date(day), days * DAY));

/** A month after 31 January is the last day of February. */
function addMonths(day: string, months: number): string {
  const date = new Date(day);
  const [year, month] = [date.getUTCFullYear(), date.getUTCMonth() + months];
  const sameDate = Date.UTC(year, month, date.getUTCDate());
  return asDay(new Date(Math.min(sameDate, Date.UTC(year, month + 1, 0))));
}
