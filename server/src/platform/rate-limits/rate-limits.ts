import { createHash } from 'node:crypto';
import { dayjs } from '@vetportal/contract/dayjs';
import { pluralize } from '@vetportal/contract/pluralize';
import { and, eq, gt, inArray, lte, sql } from 'drizzle-orm';
import type { Db } from '../db/database';
import { expectOne } from '../db/rows';
import { RateLimitError } from '../errors';
import { rateCounts } from './tables';

/** At most `max` uses in a window of `period` milliseconds, which begins at the first use. */
export interface RateLimit {
  /** What is counted, and for whom. */
  key: string[];
  max: number;
  period: number;
}

const hashLimitKey = ({ key }: RateLimit) =>
  createHash('sha256').update(JSON.stringify(key)).digest('base64url');

/**
 * Counts one use against each limit in order, and throws a `RateLimitError` at the first that is
 * exhausted. List the narrowest first, so that a blocked caller does not use up a shared limit.
 * Call it outside a transaction (in a mutation's `prepare`), or a rollback would undo the count.
 */
export async function consume(
  db: Db,
  now: Date,
  limits: RateLimit[],
  reason: string,
): Promise<void> {
  for (const limit of limits) {
    const end = dayjs.utc(now).add(limit.period, 'millisecond');
    // A reset time far in the future means that the clock has been set back.
    const farAhead = end.add(limit.period, 'millisecond').toDate();
    const isWindowOver = sql`(${lte(rateCounts.resetsAt, now)} or ${gt(rateCounts.resetsAt, farAhead)})`;
    const { count, resetsAt } = expectOne(
      await db
        .insert(rateCounts)
        .values({ key: hashLimitKey(limit), count: 1, resetsAt: end.toDate() })
        .onConflictDoUpdate({
          target: rateCounts.key,
          set: {
            count: sql`case when ${isWindowOver} then 1 else ${rateCounts.count} + 1 end`,
            resetsAt: sql`case when ${isWindowOver} then excluded.resets_at else ${rateCounts.resetsAt} end`,
          },
        })
        .returning(),
    );
    if (count > limit.max) {
      // A rejected attempt must not count, or it would cancel out a later refund.
      await refund(db, [limit]);
      const seconds = Math.ceil(dayjs.utc(resetsAt).diff(now, 'second', true));
      const message = `${reason} Try again in ${formatWait(seconds)}.`;
      throw new RateLimitError(message, { retryAfterSeconds: seconds });
    }
  }
}

/** How many uses the limit has counted in its current window. */
export async function loadUses(db: Db, now: Date, limit: RateLimit): Promise<number> {
  const [row] = await db
    .select({ count: rateCounts.count })
    .from(rateCounts)
    .where(and(eq(rateCounts.key, hashLimitKey(limit)), gt(rateCounts.resetsAt, now)));
  return row?.count ?? 0;
}

/** Takes back one use of each limit, for an attempt that turned out not to count. */
export async function refund(db: Db, limits: RateLimit[]): Promise<void> {
  for (const limit of limits) {
    await db
      .update(rateCounts)
      .set({ count: sql`${rateCounts.count} - 1` })
      .where(and(eq(rateCounts.key, hashLimitKey(limit)), gt(rateCounts.count, 0)));
  }
}

export async function resetLimits(db: Db, limits: RateLimit[]): Promise<void> {
  await db.delete(rateCounts).where(inArray(rateCounts.key, limits.map(hashLimitKey)));
}

export async function deleteExpiredRateCounts(db: Db, now: Date): Promise<void> {
  await db.delete(rateCounts).where(lte(rateCounts.resetsAt, now));
}

function formatWait(seconds: number): string {
  if (seconds < 60) return pluralize(seconds, 'second');
  const minutes = Math.ceil(seconds / 60);
  return minutes <= 120 ? pluralize(minutes, 'minute') : pluralize(Math.ceil(minutes / 60), 'hour');
}
