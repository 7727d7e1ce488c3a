import { dayjs } from '@vetportal/contract/dayjs';
import type { Dayjs } from 'dayjs';

type Moment = string | Date;

type DatePattern = 'DD-MMM-YYYY' | 'DD MMM YY' | 'DD-MMMM YYYY' | 'DD MMM';

/** UTC, or a number of minutes ahead of it. */
export type TimeZone = 'UTC' | number;

function toWallClock(moment: Moment, timeZone?: TimeZone): Dayjs {
  const utc = dayjs.utc(moment);
  if (timeZone === undefined) return utc.local();
  // Not `utcOffset` or `tz`, which are an hour out around the device's daylight-saving changes.
  return timeZone === 'UTC' ? utc : utc.add(timeZone, 'minute');
}

/** A date in one of the portal's patterns, in the viewer's time zone unless another is given. */
export function formatDate(
  moment: Moment,
  pattern: DatePattern = 'DD-MMM-YYYY',
  timeZone?: TimeZone,
): string {
  return toWallClock(moment, timeZone).format(pattern);
}

/** The time as 18:45. */
export function formatTime(moment: Moment, timeZone?: TimeZone): string {
  return toWallClock(moment, timeZone).format('HH:mm');
}

/** Formats a YYYY-MM-DD day, with the same result in every time zone. */
export function formatDay(day: string): string {
  return formatDate(day, 'DD-MMM-YYYY', 'UTC');
}
