import { dayjs } from '../../http/dayjs';
import { isoDayFormat, isTime, parseDay } from '../../http/days';

// A webinar's timing rules. The server enforces them, and pages use them to show what is allowed.

/** The date format of the webinar calls. */
export const webinarDayFormat = 'DD-MM-YYYY';

export const minDurationMinutes = 30;
export const maxOvernightMinutes = 12 * 60;

/** When a webinar begins and ends. */
export interface Schedule {
  startsAt: Date;
  endsAt: Date;
}

/** Converts DD-MM-YYYY to YYYY-MM-DD, ignoring any time after it. Null if it is not a date. */
export function parseWebinarDay(text: string): string | null {
  const [day = ''] = text.split(' ');
  return parseDay(day, webinarDayFormat, isoDayFormat)?.format(isoDayFormat) ?? null;
}

/** Converts YYYY-MM-DD to DD-MM-YYYY. */
export const formatWebinarDay = (day: string): string => dayjs.utc(day).format(webinarDayFormat);

/** YYYY-MM-DD, in UTC. */
export const formatUtcDay = (time: Date): string => dayjs.utc(time).format(isoDayFormat);

/** HH:mm, in UTC. */
export const formatUtcTime = (time: Date): string => dayjs.utc(time).format('HH:mm');

/** Combines a date and a UTC time. Null if either is incomplete. */
export function parseUtcDateTime(date: string, time: string): Date | null {
  const day = parseWebinarDay(date);
  return day && isTime(time) ? dayjs.utc(`${day} ${time}`).toDate() : null;
}

/** Parses a form's date and times. An end time before the start time is on the next day. */
export function parseSchedule(date: string, start: string, end: string): Schedule | null {
  const startsAt = parseUtcDateTime(date, start);
  const endOnSameDay = parseUtcDateTime(date, end);
  if (!startsAt || !endOnSameDay) return null;
  const endsAt =
    endOnSameDay < startsAt ? dayjs.utc(endOnSameDay).add(1, 'day').toDate() : endOnSameDay;
  return { startsAt, endsAt };
}

/** A webinar's duration. */
export const getDurationMinutes = ({ startsAt, endsAt }: Schedule): number =>
  dayjs(endsAt).diff(startsAt, 'minute', true);

/** Whether the webinar's scheduled end has passed. */
export const hasEnded = ({ endsAt }: Schedule, now: Date): boolean => now >= endsAt;

/** Enrolment closes at the end, or with `closesEarly` two hours before the start. */
export function getEnrolmentDeadline(webinar: Schedule & { closesEarly: boolean }): Date {
  return webinar.closesEarly
    ? dayjs(webinar.startsAt).subtract(2, 'hour').toDate()
    : webinar.endsAt;
}

/** Vets can join from 15 minutes before the start. */
export const getJoinOpenTime = ({ startsAt }: Schedule): Date =>
  dayjs(startsAt).subtract(15, 'minute').toDate();

/**
 * Whether vets who have joined still count as joined after a reschedule. A late start is the same
 * meeting, but one postponed to its old end time or later is a new one.
 */
export const shouldKeepJoins = (from: Schedule, to: Schedule): boolean => to.startsAt < from.endsAt;

/** Meetings overrun, so a vet who has joined can still get the link this long after the end. */
export const linkGraceMinutes = 30;

/** When a vet who has joined can no longer get the meeting link. */
export const getLinkExpiry = ({ endsAt }: Schedule): Date =>
  dayjs(endsAt).add(linkGraceMinutes, 'minute').toDate();

/** The days on which a teaser may be released: from tomorrow, or today for a webinar held today. */
export function getTeaserDayRange(webinarDay: string, now: Date): { first: string; last: string } {
  const tomorrow = dayjs.utc(now).add(1, 'day').format(isoDayFormat);
  const first = webinarDay === formatUtcDay(now) ? webinarDay : tomorrow;
  return { first, last: webinarDay };
}
