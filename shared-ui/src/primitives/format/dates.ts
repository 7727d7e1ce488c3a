import { dayjs } from '@vetportal/contract/dayjs';
import { shownDayFormat } from '@vetportal/contract/days';
import { deferFormat } from '@vetportal/contract/placeholders';
import type { Dayjs } from 'dayjs';

type DateInput = string | Date;

type DatePattern = typeof shownDayFormat | 'DD MMM YY' | 'DD-MMMM YYYY' | 'DD MMM';

/** UTC, or a number of minutes ahead of it. */
export type TimeZone = 'UTC' | number;

function toWallClock(date: DateInput, timeZone?: TimeZone): Dayjs {
  const utc = dayjs.utc(date);
  if (timeZone === undefined) return utc.local();
  // Not `utcOffset` or `tz`, which are an hour out around the device's daylight-saving changes.
  return timeZone === 'UTC' ? utc : utc.add(timeZone, 'minute');
}

/** A date in one of the portal's patterns, in the viewer's time zone unless another is given. */
export function formatDate(
  date: DateInput,
  pattern: DatePattern = shownDayFormat,
  timeZone?: TimeZone,
): string {
  const deferred = deferFormat(date, timeZone === 'UTC' ? 'day' : 'date');
  return deferred ?? toWallClock(date, timeZone).format(pattern);
}

/** The time as 18:45. */
export function formatTime(date: DateInput, timeZone?: TimeZone): string {
  return toWallClock(date, timeZone).format('HH:mm');
}

/** Formats a YYYY-MM-DD day, with the same result in every time zone. */
export function formatDay(day: string): string {
  return formatDate(day, shownDayFormat, 'UTC');
}

/** The short name of the viewer's time zone at that moment, such as IST or GMT+8. */
export function formatZone(date: DateInput): string {
  const parts = new Intl.DateTimeFormat('en-IN', { timeZoneName: 'short' }).formatToParts(
    dayjs(date).toDate(),
  );
  return parts.find(({ type }) => type === 'timeZoneName')?.value ?? '';
}

/** "02-Jan-2027, 18:30 IST (13:00 UTC)". The UTC date is added where it is another day. */
export function formatDateTime(date: DateInput): string {
  const local = `${formatDate(date)}, ${formatTime(date)}`;
  if (dayjs(date).utcOffset() === 0) return `${local} UTC`;
  const utcDate = formatDate(date, undefined, 'UTC');
  const otherDay = utcDate === formatDate(date) ? '' : `${utcDate}, `;
  return `${local} ${formatZone(date)} (${otherDay}${formatTime(date, 'UTC')} UTC)`;
}

/** `formatDateTime` after the weekday, for something to attend. */
export function formatWeekdayAndTime(date: DateInput): string {
  return `${toWallClock(date).format('ddd')} ${formatDateTime(date)}`;
}
