import { isDay } from '../../http/lists';

// When a webinar is held, and what that allows. The server decides by these; screens foresee by them.

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;

export const shortestMinutes = 30;
export const longestOvernightMinutes = 12 * 60;

/** When a webinar begins and ends. */
export interface Schedule {
  startsAt: Date;
  endsAt: Date;
}

/** YYYY-MM-DD for a date written DD-MM-YYYY, perhaps with a time after it. Null if there is none. */
export function readDay(written: string): string | null {
  const day = (written.split(' ')[0] ?? '').replace(/^(\d\d)-(\d\d)-(\d{4})$/, '$3-$2-$1');
  return isDay(day) ? day : null;
}

/** DD-MM-YYYY for a YYYY-MM-DD. */
export const writeDay = (day: string): string => day.split('-').reverse().join('-');

/** YYYY-MM-DD, in UTC. */
export const dayOf = (time: Date): string => time.toISOString().slice(0, 10);

/** HH:mm, in UTC. */
export const timeOf = (time: Date): string => time.toISOString().slice(11, 16);

export const isTime = (written: string): boolean => /^([01]\d|2[0-3]):[0-5]\d$/.test(written);

/** The moment that a date and a UTC time name, or null while either is incomplete. */
export function momentOf(date: string, time: string): Date | null {
  const day = readDay(date);
  return day && isTime(time) ? new Date(`${day}T${time}:00Z`) : null;
}

/** An end before the start is on the next day. */
export function scheduleOf(date: string, start: string, end: string): Schedule | null {
  const startsAt = momentOf(date, start);
  const sameDay = momentOf(date, end);
  if (!startsAt || !sameDay) return null;
  return { startsAt, endsAt: sameDay < startsAt ? new Date(+sameDay + DAY) : sameDay };
}

export const minutesOf = ({ startsAt, endsAt }: Schedule): number => (+endsAt - +startsAt) / MINUTE;

export const hasEnded = ({ endsAt }: Schedule, now: Date): boolean => now >= endsAt;

export function enrolmentClosesAt(webinar: Schedule & { closesEarly: boolean }): Date {
  return webinar.closesEarly ? new Date(+webinar.startsAt - 120 * MINUTE) : webinar.endsAt;
}

export const joinOpensAt = ({ startsAt }: Schedule): Date => new Date(+startsAt - 15 * MINUTE);

/** A late start is still the same meeting. One put off to its old end or beyond is another. */
export const keepsJoins = (from: Schedule, to: Schedule): boolean => to.startsAt < from.endsAt;

/** Meetings overrun, so someone who has joined keeps the link this long past the end. */
export const linkKeptMinutes = 30;

export const linkKeptUntil = ({ endsAt }: Schedule): Date =>
  new Date(+endsAt + linkKeptMinutes * MINUTE);

/** The days on which a teaser may be released: from tomorrow, or today for a webinar held today. */
export function teaserDays(webinarDay: string, now: Date): { first: string; last: string } {
  const first = webinarDay === dayOf(now) ? webinarDay : dayOf(new Date(+now + DAY));
  return { first, last: webinarDay };
}
