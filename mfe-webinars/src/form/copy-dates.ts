import { copyTitleSuffix } from '@vetportal/contract/copies';
import { dayjs } from '@vetportal/contract/dayjs';
import { isoDayFormat } from '@vetportal/contract/days';
import type { AdminWebinar } from '@vetportal/contract/webinars-admin';
import { getTeaserDayRange, parseWebinarDay } from '@vetportal/contract/webinars-schedule';

/** Until its first save, a copy has the original's dates and link. */
export const isUnscheduledCopy = (saved?: AdminWebinar): boolean =>
  saved?.revision === 1 &&
  saved.is_published === 'UNPUBLISHED' &&
  saved.webinar_title.endsWith(copyTitleSuffix);

/**
 * The release day that is as long before `newDay` as the teaser's was before the original webinar,
 * or the nearest one allowed. Empty while `newDay` is incomplete or past.
 */
export function shiftTeaserDay(
  original: { webinar_date: string; teaser_release_date: string },
  newDay: string,
  now: Date,
): string {
  const { first, last } = getTeaserDayRange(newDay, now);
  if (!parseWebinarDay(newDay) || last < first) return '';
  const daysBefore = dayjs
    .utc(parseWebinarDay(original.webinar_date))
    .diff(dayjs.utc(parseWebinarDay(original.teaser_release_date)), 'day');
  const day = dayjs.utc(newDay).subtract(Math.max(daysBefore, 0), 'day').format(isoDayFormat);
  return day < first ? first : day;
}
