import { dayjs } from '@vetportal/contract/dayjs';
import { and, desc, eq, gt } from 'drizzle-orm';
import type { Db } from '../../../platform/db/database';
import { accounts, logins } from '../tables';
import { idleDays, isTooOld } from './logins';

export interface OwnLogin {
  id: number;
  device: string;
  startedAt: Date;
  lastUsedAt: Date;
}

/** An account's logins, the most recently used first. With `now`, only those that still work. */
export async function loadLogins(db: Db, accountId: number, now?: Date): Promise<OwnLogin[]> {
  const { id, device, startedAt, expiresAt } = logins;
  const rows = await db
    .select({ id, device, startedAt, expiresAt, status: accounts.status })
    .from(logins)
    .innerJoin(accounts, eq(accounts.id, logins.accountId))
    .where(and(eq(accounts.id, accountId), now && gt(expiresAt, now)))
    .orderBy(desc(expiresAt), desc(id));
  return rows
    .filter((row) => !now || !isTooOld(row, now))
    .map((row) => ({
      id: row.id,
      device: row.device || 'Unknown browser',
      startedAt: row.startedAt,
      // Use postpones the idle expiry, so that tells the last use without a write of its own.
      lastUsedAt: dayjs.utc(row.expiresAt).subtract(idleDays, 'day').toDate(),
    }));
}
