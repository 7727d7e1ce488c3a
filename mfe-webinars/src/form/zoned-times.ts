import { dayjs } from '@vetportal/contract/dayjs';
import { isoDayFormat } from '@vetportal/contract/days';
import { getUtcOffset, getWallClockOffset } from '@vetportal/contract/utc-offset';
import { formatUtcDay, parseUtcDateTime } from '@vetportal/contract/webinars-schedule';

/** A date as YYYY-MM-DD and two times as HH:mm. Any may still be empty. */
export interface Times {
  webinar_date: string;
  webinar_start_time: string;
  webinar_end_time: string;
}

/** Both times move by the offset at the start, so that the length stays as it was typed. */
function shift(times: Times, now: Date, getMinutes: (start: Date) => number): Times {
  const day = times.webinar_date || formatUtcDay(now);
  const [start, end] = [times.webinar_start_time, times.webinar_end_time].map((time) =>
    parseUtcDateTime(day, time),
  );
  const known = start ?? end;
  if (!known) return times;
  const move = (time: Date) => dayjs.utc(time).add(getMinutes(known), 'minute');
  return {
    webinar_date:
      start && times.webinar_date ? move(start).format(isoDayFormat) : times.webinar_date,
    webinar_start_time: start ? move(start).format('HH:mm') : '',
    webinar_end_time: end ? move(end).format('HH:mm') : '',
  };
}

export const toZone = (utc: Times, zone: string, now: Date): Times =>
  shift(utc, now, (start) => getUtcOffset(zone, start));

export const toUtc = (local: Times, zone: string, now: Date): Times =>
  shift(local, now, (start) => -getWallClockOffset(zone, start));
