import { dayjs } from '@vetportal/contract/dayjs';
import { lte } from 'drizzle-orm';
import type { Platform } from '../../platform/platform';
import { deleteExpiredRateCounts } from '../../platform/rate-limits/rate-limits';
import { knownNetworks, logins, oneTimeCodes, oneTimeTokens } from './tables';

export async function deleteExpiredCredentials({ db, clock }: Platform): Promise<void> {
  const now = clock.now();
  await db.delete(logins).where(lte(logins.expiresAt, now));
  await db.delete(oneTimeTokens).where(lte(oneTimeTokens.expiresAt, now));
  await db.delete(knownNetworks).where(lte(knownNetworks.expiresAt, now));
  // An expired code stays for a day, so that Resend OTP still works.
  const dayAgo = dayjs.utc(now).subtract(1, 'day').toDate();
  await db.delete(oneTimeCodes).where(lte(oneTimeCodes.expiresAt, dayAgo));
  await deleteExpiredRateCounts(db, now);
}
