import { dayjs } from '@vetportal/contract/dayjs';
import type { WebinarSummary } from '@vetportal/contract/webinars';
import type { Schedule } from '@vetportal/contract/webinars-schedule';
import { formatDate, formatTime, type TimeZone } from '@vetportal/shared-ui/format';

export const getWebinarSchedule = (webinar: WebinarSummary): Schedule => ({
  startsAt: dayjs(webinar.starts_at).toDate(),
  endsAt: dayjs(webinar.ends_at).toDate(),
});

/** "15-Mar-2026, 02:45 – 03:45", in the viewer's time zone unless another is given. */
export function formatDateAndTimes(from: Date, to: Date | undefined, timeZone?: TimeZone): string {
  const times = [from, to].flatMap((time) => (time ? [formatTime(time, timeZone)] : []));
  return `${formatDate(from, 'DD-MMM-YYYY', timeZone)}, ${times.join('\u00a0–\u00a0')}`;
}
