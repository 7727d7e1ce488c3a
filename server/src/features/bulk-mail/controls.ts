import { and, eq, sql } from 'drizzle-orm';
import type { Db } from '../../platform/db/database';
import { expectOne } from '../../platform/db/rows';
import type { Platform } from '../../platform/platform';
import { sendBulkMailJob } from './queue';
import { mailingRecipients, mailings } from './tables';

/** Returns how many messages were cancelled. One that is under way may still arrive. */
export async function cancelUnsent(tx: Db, mailingId: number): Promise<number> {
  const { rows } = await tx.execute<{ count: number }>(sql`
    with removed as (
      delete from ${mailingRecipients} where mailing_id = ${mailingId} returning claimed_at)
    select count(*)::int as count from removed where claimed_at is null`);
  const { count } = expectOne(rows);
  await tx
    .update(mailings)
    .set({ cancelled: sql`${mailings.cancelled} + ${count}`, isOnHold: false })
    .where(eq(mailings.id, mailingId));
  return count;
}

/** Returns whether the mailing was on hold. */
export async function resumeMailingOnHold(
  tx: Db,
  { jobs }: Platform,
  mailingId: number,
): Promise<boolean> {
  const resumed = await tx
    .update(mailings)
    .set({ isOnHold: false })
    .where(and(eq(mailings.id, mailingId), mailings.isOnHold))
    .returning({ id: mailings.id });
  if (resumed.length > 0) await jobs.add(tx, sendBulkMailJob, {});
  return resumed.length > 0;
}
