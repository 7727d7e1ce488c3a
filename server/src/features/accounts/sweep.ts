import { dayjs } from '@vetportal/contract/dayjs';
import { lte } from 'drizzle-orm';
import type { Platform } from '../../platform/platform';
import { sweepRateCounts } from '../../platform/rate-limits/rate-limits';
import { knownNetworks, logins, oneTimeCodes, tickets } from './tables';

export async function sweepExpired({ db, clock }: Platform): Promise<void> {
  const now = clock.now();
  await db.delete(logins).where(lte(logins.expiresAt, now));
  await db.delete(tickets).where(lte(tickets.expiresAt, now));
  await db.delete(knownNetworks).where(lte(knownNetworks.expiresAt, now));
  // An expired code stays for a day, so that Resend OTP still works.
  const dayAgo = dayjs.utc(now).subtract(1, 'day').toDate();
  await db.delete(oneTimeCodes).where(lte(oneTimeCodes.expiresAt, dayAgo));
  await sweepRateCounts(db, now);
}
