import { validateLicenceDate } from '@vetportal/contract/licence-dates';
import { getDayInCountry } from '../../../platform/days';
import { ValidationError } from '../../../platform/errors';
import type { Account } from '../tables';

/** The date that the account already has passes: it must not block an edit. */
export function requireLicenceDate(account: Account, day: string | null, now: Date): void {
  if (!day || day === account.licenceExpiresOn) return;
  const problem = validateLicenceDate(day, getDayInCountry(account.country ?? 'India', now));
  if (!problem) return;
  throw new ValidationError(`${problem}. Check the year.`, { field: 'licence_expires_on' });
}
