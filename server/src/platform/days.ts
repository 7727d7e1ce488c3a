import { timeZones, type Country } from '@vetportal/contract/countries';
import { dayjs } from '@vetportal/contract/dayjs';
import type { Dayjs } from 'dayjs';
import timezone from 'dayjs/plugin/timezone.js';
import { ValidationError } from './errors';

dayjs.extend(timezone);

/**
 * What a clock in `timeZone` shows at `moment`, only for formatting. Each call takes about
 * 0.15 ms, so keep it out of loops.
 */
export function toWallClock(moment: Date, timeZone: string): Dayjs {
  // Only the offset is taken from `tz()`. Its hours pass through the machine's own time zone, and
  // come out wrong where that skips an hour for daylight saving.
  return dayjs.utc(moment).add(dayjs.utc(moment).tz(timeZone).utcOffset(), 'minute');
}

/** The date in `country` at `moment`, as YYYY-MM-DD, which sorts as text. */
export function getDayInCountry(country: Country, moment: Date): string {
  return toWallClock(moment, timeZones[country]).format('YYYY-MM-DD');
}

/** "1 January 2027". */
export function formatLongDay(day: string): string {
  return dayjs.utc(day).format('D MMMM YYYY');
}

/** Throws if `day` is after today in the vet's country. */
export function assertNotFutureDay(field: string, day: string, country: Country, now: Date): void {
  if (day > getDayInCountry(country, now))
    throw new ValidationError('The date cannot be in the future', { field });
}
