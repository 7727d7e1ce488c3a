import { createHash } from 'node:crypto';
import { dayjs } from '@vetportal/contract/dayjs';
import { counted } from '@vetportal/contract/pluralize';
import { and, eq, gt, inArray, lte, sql } from 'drizzle-orm';
import type { Db } from '../db/database';
import { only } from '../db/rows';
import { RateLimitError } from '../errors';
import { rateCounts } from './tables';

/** At most `max` uses in a window of `period` milliseconds, which begins at the first use. */
export interface Limit {
  /** What is counted, and for whom. */
  key: string[];
  max: number;
  period: number;
}

const keyOf = ({ key }: Limit) =>
  createHash('sha256').update(JSON.stringify(key)).digest('base64url');

/**
 * Counts one use against each limit in order, and throws a `RateLimitError` at the first that is
 * exhausted. List the narrowest first, so that a blocked caller does not use up a shared limit.
 * Call it outside a transaction (in a mutation's `prepare`), or a rollback would undo the count.
 */
export async function spend(db: Db, now: Date, limits: Limit[], refusal: string): Promise<void> {
  for (const limit of limits) {
    const end = dayjs.utc(now).add(limit.period, 'millisecond');
    // A reset time far in the future means that the clock has been set back.
    const farAhead = end.add(limit.period, 'millisecond').toDate();
    const over = sql`(${lte(rateCounts.resetsAt, now)} or ${gt(rateCounts.resetsAt, farAhead)})`;
    const { count, resetsAt } = only(
      await db
        .insert(rateCounts)
        .values({ key: keyOf(limit), count: 1, resetsAt: end.toDate() })
        .onConflictDoUpdate({
          target: rateCounts.key,
          set: {
            count: sql`case when ${over} then 1 else ${rateCounts.count} + 1 end`,
            resetsAt: sql`case when ${over} then excluded.resets_at else ${rateCounts.resetsAt} end`,
          },
        })
        .returning(),
    );
    if (count > limit.max) {
      // A rejected attempt must not count, or it would cancel out a later refund.
      await refund(db, [limit]);
      const seconds = Math.ceil(dayjs.utc(resetsAt).diff(now, 'second', true));
      const message = `${refusal} Try again in ${inWords(seconds)}.`;
      throw new RateLimitError(message, { retryAfterSeconds: seconds });
    }
  }
}

/** How many uses the limit has counted in its current window. */
export async function loadUses(db: Db, now: Date, limit: Limit): Promise<number> {
  const [row] = await db
    .select({ count: rateCounts.count })
    .from(rateCounts)
    .where(and(eq(rateCounts.key, keyOf(limit)), gt(rateCounts.resetsAt, now)));
  return row?.count ?? 0;
}

/** Takes back one use of each limit, for an attempt that turned out not to count. */
export async function refund(db: Db, limits: Limit[]): Promise<void> {
  for (const limit of limits) {
    await db
      .update(rateCounts)
      .set({ count: sql`${rateCounts.count} - 1` })
      .where(and(eq(rateCounts.key, keyOf(limit)), gt(rateCounts.count, 0)));
  }
}

export async function resetLimits(db: Db, limits: Limit[]): Promise<void> {
  await db.delete(rateCounts).where(inArray(rateCounts.key, limits.map(keyOf)));
}

export async function sweepRateCounts(db: Db, now: Date): Promise<void> {
  await db.delete(rateCounts).where(lte(rateCounts.resetsAt, now));
}

function inWords(seconds: number): string {
  if (seconds < 60) return counted(seconds, 'second');
  const minutes = Math.ceil(seconds / 60);
  return minutes <= 120 ? counted(minutes, 'minute') : counted(Math.ceil(minutes / 60), 'hour');
}
