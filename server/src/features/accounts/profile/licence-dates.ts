import { dayjs } from '@vetportal/contract/dayjs';
import { isoDayFormat } from '@vetportal/contract/days';
import { formatLongDay, getDayInCountry } from '../../../platform/days';
import { ValidationError } from '../../../platform/errors';
import type { Account } from '../tables';

// A date outside these is taken for a mistyped year.
const maxYearsAhead = 10;
const maxYearsAgo = 5;

/** Why no licence can expire on `day`, as a sentence with no full stop. Days are YYYY-MM-DD. */
export function validateLicenceDate(day: string, today: string): string | undefined {
  const addYears = (years: number) => dayjs.utc(today).add(years, 'year').format(isoDayFormat);
  if (day > addYears(maxYearsAhead)) {
    return `${formatLongDay(day)} is more than ${maxYearsAhead} years away`;
  }
  if (day < addYears(-maxYearsAgo)) {
    return `${formatLongDay(day)} is more than ${maxYearsAgo} years ago`;
  }
  return undefined;
}

/** The date that the account already has passes: it must not block an edit. */
export function requireLicenceDate(account: Account, day: string | null, now: Date): void {
  if (!day || day === account.licenceExpiresOn) return;
  const problem = validateLicenceDate(day, getDayInCountry(account.country ?? 'India', now));
  if (!problem) return;
  throw new ValidationError(`${problem}. Check the year.`, { field: 'licence_expires_on' });
}
