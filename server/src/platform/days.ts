import { timeZones, type Country } from '@vetportal/contract/countries';
import { dayjs } from '@vetportal/contract/dayjs';
import { isoDayFormat } from '@vetportal/contract/days';
import { getUtcOffset } from '@vetportal/contract/utc-offset';
import type { Dayjs } from 'dayjs';
import { sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import { MINUTE } from './clock';
import { ValidationError } from './errors';

/**
 * What a clock in `timeZone` shows at `moment`, only for formatting. Each call takes about
 * 0.15 ms, so keep it out of loops.
 */
export function toWallClock(moment: Date, timeZone: string): Dayjs {
  return dayjs.utc(moment).add(getUtcOffset(timeZone, moment), 'minute');
}

/** Most calls ask for today, and a date changes only on a whole minute. */
const lastDays = new Map<Country, { minute: number; day: string }>();

/** The date in `country` at `moment`, as YYYY-MM-DD, which sorts as text. */
export function getDayInCountry(country: Country, moment: Date): string {
  const minute = Math.floor(moment.getTime() / MINUTE);
  const last = lastDays.get(country);
  if (last?.minute === minute) return last.day;
  const day = toWallClock(moment, timeZones[country]).format(isoDayFormat);
  lastDays.set(country, { minute, day });
  return day;
}

/** `getDayInCountry` in SQL, for many rows. A null time gives null. */
export function dayInCountrySql<Day = string>(country: SQLWrapper, time: SQLWrapper): SQL<Day> {
  const zones = Object.entries(timeZones).map(([name, zone]) => sql`when ${name} then ${zone}`);
  const zone = sql`case ${country} ${sql.join(zones, sql` `)} else 'UTC' end`.inlineParams();
  return sql`to_char(${time} at time zone ${zone}, 'YYYY-MM-DD')`;
}

/** "1 January 2027". */
export function formatLongDay(day: string): string {
  return dayjs.utc(day).format('D MMMM YYYY');
}

/** An empty day leaves that end open. */
export function formatPeriod({ from, to }: { from: string; to: string }): string {
  if (from && to) return `${formatLongDay(from)} to ${formatLongDay(to)}`;
  if (from) return `From ${formatLongDay(from)}`;
  return to ? `Up to ${formatLongDay(to)}` : 'All time';
}

/** Throws if `day` is after today in the vet's country. */
export function assertNotFutureDay(field: string, day: string, country: Country, now: Date): void {
  if (day > getDayInCountry(country, now))
    throw new ValidationError('The date cannot be in the future', { field });
}
