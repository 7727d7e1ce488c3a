import type { WebinarSummary } from '@vetportal/contract/webinars';
import { getDurationMinutes } from '@vetportal/contract/webinars-schedule';
import { formatLength, formatWeekdayAndTime } from '@vetportal/shared-ui/format';
import { CardMeta } from '@vetportal/shared-ui/list';
import { CalendarDays, Clock } from 'lucide-react';
import type { ReactNode } from 'react';
import { getWebinarSchedule } from './times';

/** A webinar's weekday, date and time in the viewer's zone, then in UTC, and its length. */
export function WebinarTime({ webinar }: { webinar: WebinarSummary }): ReactNode {
  const minutes = getDurationMinutes(getWebinarSchedule(webinar));
  return (
    <>
      <CardMeta icon={CalendarDays}>
        <time dateTime={webinar.starts_at}>{formatWeekdayAndTime(webinar.starts_at)}</time>
      </CardMeta>
      <CardMeta icon={Clock}>{formatLength(minutes * 60)}</CardMeta>
    </>
  );
}
