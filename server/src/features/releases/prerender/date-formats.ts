import { timeZones, type Country } from '@vetportal/contract/countries';
import { dayjs } from '@vetportal/contract/dayjs';
import { shownDayFormat } from '@vetportal/contract/days';
import type { DateFormat } from '@vetportal/contract/template';
import { toWallClock } from '../../../platform/days';

/** A visitor's own time zone is not known here, so a moment gets its day in the site's country. */
export const getDateFormats = (
  country: Country,
): Record<DateFormat, (value: string) => string> => ({
  day: (day) => dayjs.utc(day).format(shownDayFormat),
  date: (time) => toWallClock(new Date(time), timeZones[country]).format(shownDayFormat),
});
