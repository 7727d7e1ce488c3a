import { timeZones, type Country } from '@vetportal/contract/countries';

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
