import type { VetWebinar } from '@vetportal/contract/webinars';
import {
  enrolmentClosesAt,
  hasEnded,
  joinOpensAt,
  linkKeptUntil,
} from '@vetportal/contract/webinars-schedule';
import type { AnswerQuery } from '@vetportal/module-kit';
import { useEffect } from 'react';
import { scheduleOfWebinar } from '../schedule/times';
import { useServerNow } from '../schedule/use-server-now';

/** A webinar's time-dependent state, by the server's clock. */
export interface Stage {
  enrolmentOpen: boolean;
  live: boolean;
  ended: boolean;
  /** True from when Join opens until the meeting link expires, a while after the end. */
  meetingOpen: boolean;
}

export function stageOf(webinar: VetWebinar, now: Date): Stage {
  const schedule = scheduleOfWebinar(webinar);
  const closesEarly = webinar.disable_enrollment === 'Y';
  const ended = hasEnded(schedule, now);
  return {
    enrolmentOpen: now < enrolmentClosesAt({ ...schedule, closesEarly }),
    live: now >= schedule.startsAt && !ended,
    ended,
    meetingOpen: now >= joinOpensAt(schedule) && now < linkKeptUntil(schedule),
  };
}

/** The server's time. Refetches `query` when a visible webinar ends, to get its attendance. */
export function useWebinarClock(query: AnswerQuery<unknown>, shown: VetWebinar[]): Date {
  const now = useServerNow(shown[0]?.server_time, query.dataUpdatedAt);
  const outdated = shown.some((webinar) => !webinar.pastWebinar && stageOf(webinar, now).ended);
  const { refetch } = query;
  useEffect(() => {
    if (outdated) void refetch();
  }, [outdated, refetch]);
  return now;
}
