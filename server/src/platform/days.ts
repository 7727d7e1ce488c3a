import { timeZones, type Country } from '@vetportal/contract/countries';
import { ValidationError } from './errors';

// A day is written YYYY-MM-DD, which sorts as text.

const calendars = new Map<Country, Intl.DateTimeFormat>();

/** The day that it is in `country` at `moment`. */
export function dayIn(country: Country, moment: Date): string {
  // Swedish writes dates the ISO way.
  const calendar =
    calendars.get(country) ?? new Intl.DateTimeFormat('sv', { timeZone: timeZones[country] });
  calendars.set(country, calendar);
  return calendar.format(moment);
}

/** "1 January 2027". */
export function dayInWords(day: string): string {
  return new Date(day).toLocaleDateString('en-GB', { dateStyle: 'long', timeZone: 'UTC' });
}

/** Nothing on a record can be dated after today in its holder's country. */
export function refuseFutureDay(field: string, day: string, country: Country, now: Date): void {
  if (day > dayIn(country, now))
    throw new ValidationError('The date cannot be in the future', { field });
}
