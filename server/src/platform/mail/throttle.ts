import { dayjs } from '@vetportal/contract/dayjs';
import { sql } from 'drizzle-orm';
import { HOUR, SECOND } from '../clock';
import type { Db } from '../db/database';
import { expectOne } from '../db/rows';
import { rateCounts } from '../rate-limits/tables';
import { hashToken } from '../secrets/tokens';

const undelayedPerDay = 4;
const firstDelay = 15 * SECOND;
const maxDelay = 6 * HOUR;

/** How long the day's `nth` email to one address on one topic waits, in milliseconds. */
export function getThrottleDelay(nth: number): number {
  if (nth <= undelayedPerDay) return 0;
  return Math.min(firstDelay * 2 ** (nth - undelayedPerDay - 1), maxDelay);
}

/**
 * Counts an email, and returns its position among the day's. One that `replacesUnsent` reuses the
 * previous position, so a burst counts once and its last email is not delayed for hours.
 */
export async function countEmail(
  tx: Db,
  { to, topic, replacesUnsent }: { to: string; topic?: string; replacesUnsent: boolean },
  now: Date,
): Promise<number> {
  const key = hashToken(JSON.stringify(['mail', to, topic]));
  const { count, resetsAt } = rateCounts;
  const dayIsOver = sql`${resetsAt} <= ${now.toISOString()}`;
  const rows = await tx
    .insert(rateCounts)
    .values({ key, count: 1, resetsAt: dayjs.utc(now).add(1, 'day').toDate() })
    .onConflictDoUpdate({
      target: rateCounts.key,
      set: {
        count: sql`case when ${dayIsOver} then 1 else ${count} + ${replacesUnsent ? 0 : 1} end`,
        resetsAt: sql`case when ${dayIsOver} then excluded.resets_at else ${resetsAt} end`,
      },
    })
    .returning({ count });
  return expectOne(rows).count;
}
