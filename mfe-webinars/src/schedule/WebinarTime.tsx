import type { WebinarSummary } from '@vetportal/contract/webinars';
import type { TimeZone } from '@vetportal/shared-ui/format';
import { CardMeta } from '@vetportal/shared-ui/list';
import { CalendarDays, Clock } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatDateAndTimes, getWebinarSchedule } from './times';

interface Props {
  webinar: WebinarSummary;
  withEnd?: boolean;
  /** Defaults to the viewer's time zone. */
  timeZone?: TimeZone;
}

/** A webinar's date and time in UTC, and in the viewer's time zone if that differs. */
export function WebinarTime({ webinar, withEnd, timeZone }: Props): ReactNode {
  const { startsAt, endsAt } = getWebinarSchedule(webinar);
  const end = withEnd ? endsAt : undefined;
  const [utc, local] = [
    formatDateAndTimes(startsAt, end, 'UTC'),
    formatDateAndTimes(startsAt, end, timeZone),
  ];
  return (
    <>
      <CardMeta icon={CalendarDays}>
        <time dateTime={webinar.starts_at}>{utc} UTC</time>
      </CardMeta>
      {local !== utc && <CardMeta icon={Clock}>{local} your time</CardMeta>}
    </>
  );
}
