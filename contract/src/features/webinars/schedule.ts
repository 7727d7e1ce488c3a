import { dayjs } from '../../http/dayjs';
import { isoDayFormat, isTime, parseDay } from '../../http/days';

// A webinar's timing rules. The server enforces them, and pages use them to show what is allowed.

/** The date format of the webinar calls. */
export const webinarDayFormat = 'DD-MM-YYYY';

export const shortestMinutes = 30;
export const longestOvernightMinutes = 12 * 60;

/** When a webinar begins and ends. */
export interface Schedule {
  startsAt: Date;
  endsAt: Date;
}

/** Converts DD-MM-YYYY to YYYY-MM-DD, ignoring any time after it. Null if it is not a date. */
export function readDay(written: string): string | null {
  const [day = ''] = written.split(' ');
  return parseDay(day, webinarDayFormat, isoDayFormat)?.format(isoDayFormat) ?? null;
}

/** Converts YYYY-MM-DD to DD-MM-YYYY. */
export const writeDay = (day: string): string => dayjs.utc(day).format(webinarDayFormat);

/** YYYY-MM-DD, in UTC. */
export const dayOf = (time: Date): string => dayjs.utc(time).format(isoDayFormat);

/** HH:mm, in UTC. */
export const timeOf = (time: Date): string => dayjs.utc(time).format('HH:mm');

/** Combines a date and a UTC time. Null if either is incomplete. */
export function momentOf(date: string, time: string): Date | null {
  const day = readDay(date);
  return day && isTime(time) ? dayjs.utc(`${day} ${time}`).toDate() : null;
}

/** Parses a form's date and times. An end time before the start time is on the next day. */
export function scheduleOf(date: string, start: string, end: string): Schedule | null {
  const startsAt = momentOf(date, start);
  const sameDay = momentOf(date, end);
  if (!startsAt || !sameDay) return null;
  const endsAt = sameDay < startsAt ? dayjs.utc(sameDay).add(1, 'day').toDate() : sameDay;
  return { startsAt, endsAt };
}

/** A webinar's duration. */
export const minutesOf = ({ startsAt, endsAt }: Schedule): number =>
  dayjs(endsAt).diff(startsAt, 'minute', true);

/** Whether the webinar's scheduled end has passed. */
export const hasEnded = ({ endsAt }: Schedule, now: Date): boolean => now >= endsAt;

/** Enrolment closes at the end, or with `closesEarly` two hours before the start. */
export function enrolmentClosesAt(webinar: Schedule & { closesEarly: boolean }): Date {
  return webinar.closesEarly
    ? dayjs(webinar.startsAt).subtract(2, 'hour').toDate()
    : webinar.endsAt;
}

/** Vets can join from 15 minutes before the start. */
export const joinOpensAt = ({ startsAt }: Schedule): Date =>
  dayjs(startsAt).subtract(15, 'minute').toDate();

/**
 * Whether vets who have joined still count as joined after a reschedule. A late start is the same
 * meeting, but one postponed to its old end time or later is a new one.
 */
export const keepsJoins = (from: Schedule, to: Schedule): boolean => to.startsAt < from.endsAt;

/** Meetings overrun, so a vet who has joined can still get the link this long after the end. */
export const linkKeptMinutes = 30;

/** When a vet who has joined can no longer get the meeting link. */
export const linkKeptUntil = ({ endsAt }: Schedule): Date =>
  dayjs(endsAt).add(linkKeptMinutes, 'minute').toDate();

/** The days on which a teaser may be released: from tomorrow, or today for a webinar held today. */
export function teaserDays(webinarDay: string, now: Date): { first: string; last: string } {
  const tomorrow = dayjs.utc(now).add(1, 'day').format(isoDayFormat);
  const first = webinarDay === dayOf(now) ? webinarDay : tomorrow;
  return { first, last: webinarDay };
}
