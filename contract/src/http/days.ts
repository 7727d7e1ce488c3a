import type { Dayjs } from 'dayjs';
import customParseFormat from 'dayjs/plugin/customParseFormat.js';
import { dayjs } from './dayjs';

dayjs.extend(customParseFormat);

/** How a day is stored and compared. Days in this format sort as text. */
export const isoDayFormat = 'YYYY-MM-DD';

/** How a day is shown, unless a screen has a pattern of its own. */
export const shownDayFormat = 'DD-MMM-YYYY';

/** Midnight UTC of a date in the years 1000 to 2999 that strictly matches one of `formats`. */
export function parseDay(text: string, ...formats: string[]): Dayjs | undefined {
  // One format at a time: given a list, dayjs parses in the device's time zone.
  return formats
    .map((format) => dayjs.utc(text, format, true))
    .find((day) => day.isValid() && day.year() >= 1000 && day.year() <= 2999);
}

/** Whether `day` is a date that exists, written YYYY-MM-DD. */
export function isDay(day: string): boolean {
  return parseDay(day, isoDayFormat) !== undefined;
}

/** YYYY-MM-DD for a day that is known to be written in `format`. */
export function toIsoDay(text: string, format: string): string {
  return dayjs.utc(text, format).format(isoDayFormat);
}

/** Whether `text` is a time of day, written HH:mm. */
export function isTime(text: string): boolean {
  return dayjs.utc(text, 'HH:mm', true).isValid();
}

/** Whether this is the name of a time zone, such as Asia/Manila. */
export function isTimeZone(name: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat('en', { timeZone: name }));
  } catch {
    return false;
  }
}
