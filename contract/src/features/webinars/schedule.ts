import { dayjs } from '../../http/dayjs';
import { isoDayFormat, isTime, parseDay } from '../../http/days';

// When a webinar is held, and what that allows. The server decides by these; screens foresee by them.

/** How webinar calls write a day. */
export const webinarDayFormat = 'DD-MM-YYYY';

export const shortestMinutes = 30;
export const longestOvernightMinutes = 12 * 60;

/** When a webinar begins and ends. */
export interface Schedule {
  startsAt: Date;
  endsAt: Date;
}

/** YYYY-MM-DD for a date written DD-MM-YYYY, perhaps with a time after it. Null if there is none. */
export function readDay(written: string): string | null {
  const [day = ''] = written.split(' ');
  return parseDay(day, webinarDayFormat, isoDayFormat)?.format(isoDayFormat) ?? null;
}

/** DD-MM-YYYY for a YYYY-MM-DD. */
export const writeDay = (day: string): string => dayjs.utc(day).format(webinarDayFormat);

/** YYYY-MM-DD, in UTC. */
export const dayOf = (time: Date): string => dayjs.utc(time).format(isoDayFormat);

/** HH:mm, in UTC. */
export const timeOf = (time: Date): string => dayjs.utc(time).format('HH:mm');

/** The moment that a date and a UTC time name, or null while either is incomplete. */
export function momentOf(date: string, time: string): Date | null {
  const day = readDay(date);
  return day && isTime(time) ? dayjs.utc(`${day} ${time}`).toDate() : null;
}

/** An end before the start is on the next day. */
export function scheduleOf(date: string, start: string, end: string): Schedule | null {
  const startsAt = momentOf(date, start);
  const sameDay = momentOf(date, end);
  if (!startsAt || !sameDay) return null;
  const endsAt = sameDay < startsAt ? dayjs.utc(sameDay).add(1, 'day').toDate() : sameDay;
  return { startsAt, endsAt };
}

export const minutesOf = ({ startsAt, endsAt }: Schedule): number =>
  dayjs(endsAt).diff(startsAt, 'minute', true);

export const hasEnded = ({ endsAt }: Schedule, now: Date): boolean => now >= endsAt;

export function enrolmentClosesAt(webinar: Schedule & { closesEarly: boolean }): Date {
  return webinar.closesEarly
    ? dayjs(webinar.startsAt).subtract(2, 'hour').toDate()
    : webinar.endsAt;
}

export const joinOpensAt = ({ startsAt }: Schedule): Date =>
  dayjs(startsAt).subtract(15, 'minute').toDate();

/** A late start is still the same meeting. One put off to its old end or beyond is another. */
export const keepsJoins = (from: Schedule, to: Schedule): boolean => to.startsAt < from.endsAt;

/** Meetings overrun, so someone who has joined keeps the link this long past the end. */
export const linkKeptMinutes = 30;

export const linkKeptUntil = ({ endsAt }: Schedule): Date =>
  dayjs(endsAt).add(linkKeptMinutes, 'minute').toDate();

/** The days on which a teaser may be released: from tomorrow, or today for a webinar held today. */
export function teaserDays(webinarDay: string, now: Date): { first: string; last: string } {
  const tomorrow = dayjs.utc(now).add(1, 'day').format(isoDayFormat);
  const first = webinarDay === dayOf(now) ? webinarDay : tomorrow;
  return { first, last: webinarDay };
}
