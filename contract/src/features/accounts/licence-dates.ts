import { dayjs } from '../../http/dayjs';
import { isoDayFormat } from '../../http/days';

// A renewal date outside these is taken for a mistyped year. Days are YYYY-MM-DD.
const maxYearsAhead = 10;
const maxYearsAgo = 5;

const addYears = (day: string, years: number) =>
  dayjs.utc(day).add(years, 'year').format(isoDayFormat);

/** The furthest renewal date that is accepted today. */
export const getLatestLicenceDate = (today: string): string => addYears(today, maxYearsAhead);

/** Why `day` cannot be a renewal date, as a sentence with no full stop. */
export function validateLicenceDate(day: string, today: string): string | undefined {
  const shown = dayjs.utc(day).format('D MMMM YYYY');
  if (day > getLatestLicenceDate(today)) return `${shown} is more than ${maxYearsAhead} years away`;
  if (day < addYears(today, -maxYearsAgo)) return `${shown} is more than ${maxYearsAgo} years ago`;
  return undefined;
}
