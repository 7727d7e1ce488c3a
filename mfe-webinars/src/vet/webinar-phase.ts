import type { VetWebinar } from '@vetportal/contract/webinars';
import {
  getEnrolmentDeadline,
  hasEnded,
  getJoinOpenTime,
  getLinkExpiry,
} from '@vetportal/contract/webinars-schedule';
import type { ApiQuery } from '@vetportal/module-kit';
import { useEffect } from 'react';
import { getWebinarSchedule } from '../schedule/times';
import { useServerNow } from '../schedule/use-server-now';

/** A webinar's time-dependent state, by the server's clock. */
export interface WebinarPhase {
  enrolmentOpen: boolean;
  live: boolean;
  ended: boolean;
  /** True from when Join opens until the meeting link expires, a while after the end. */
  meetingOpen: boolean;
}

export function getWebinarPhase(webinar: VetWebinar, now: Date): WebinarPhase {
  const schedule = getWebinarSchedule(webinar);
  const closesEarly = webinar.disable_enrollment === 'Y';
  const ended = hasEnded(schedule, now);
  return {
    enrolmentOpen: now < getEnrolmentDeadline({ ...schedule, closesEarly }),
    live: now >= schedule.startsAt && !ended,
    ended,
    meetingOpen: now >= getJoinOpenTime(schedule) && now < getLinkExpiry(schedule),
  };
}

/** The server's time. Refetches `query` when a visible webinar ends, to get its attendance. */
export function useWebinarClock(query: ApiQuery<unknown>, visibleWebinars: VetWebinar[]): Date {
  const now = useServerNow(visibleWebinars[0]?.server_time, query.dataUpdatedAt);
  const outdated = visibleWebinars.some(
    (webinar) => !webinar.pastWebinar && getWebinarPhase(webinar, now).ended,
  );
  const { refetch } = query;
  useEffect(() => {
    if (outdated) void refetch();
  }, [outdated, refetch]);
  return now;
}
