import { and, eq, getTableName, inArray, not, sql } from 'drizzle-orm';
import type { Db } from '../db/database';
import { loadUnusedFileCondition } from '../files/files';
import { files } from '../files/tables';
import { conversions } from './tables';

export const leaseSql = sql`now() + interval '30 seconds'`;

/** A video that takes the machine down each time must not do so for ever. */
const maxInterruptions = 3;

const isUnfinished = sql`${conversions.status} in ('waiting', 'running')`;

/** Queues the videos that an earlier release stored, and forgets those that have been deleted. */
export async function syncConversions(db: Db): Promise<void> {
  const inUse = not(await loadUnusedFileCondition(db, [getTableName(conversions)]));
  await db.execute(sql`
    insert into ${conversions} (source, is_backlog)
    select ${files.key}, true from ${files} where ${files.kind} = 'video' and ${inUse}
    on conflict do nothing`);
  await db
    .delete(conversions)
    .where(sql`not exists (select from ${files} where ${files.key} = ${conversions.source})`);
}

export const hasUnfinishedConversions = async (db: Db): Promise<boolean> =>
  (await db.$count(conversions, isUnfinished)) > 0;

/** The key of the next video, unless any process is converting one. */
export function claimConversion(db: Db): Promise<string | undefined> {
  return db.transaction(async (tx) => {
    await tx.execute(sql`select pg_advisory_xact_lock(hashtext('vetportal conversions'))`);
    const givesUp = sql`${conversions.interruptions} + 1 >= ${maxInterruptions}`;
    await tx
      .update(conversions)
      .set({
        interruptions: sql`${conversions.interruptions} + 1`,
        status: sql`case when ${givesUp} then 'failed' else 'waiting' end`,
        failure: sql`case when ${givesUp} then 'The portal stopped each time that it was converting this video.' end`,
      })
      .where(and(eq(conversions.status, 'running'), sql`${conversions.leaseUntil} < now()`));
    if ((await tx.$count(conversions, eq(conversions.status, 'running'))) > 0) return undefined;
    const next = tx
      .select({ source: conversions.source })
      .from(conversions)
      .where(eq(conversions.status, 'waiting'))
      .orderBy(conversions.isBacklog, conversions.createdAt)
      .limit(1);
    const [claimed] = await tx
      .update(conversions)
      .set({ status: 'running', percent: 0, leaseUntil: leaseSql })
      .where(inArray(conversions.source, next))
      .returning();
    return claimed?.source;
  });
}

/** Returns how many of these videos had failed, and so are queued again. */
export async function retryConversions(tx: Db, sources: string[]): Promise<number> {
  const rows = await tx
    .update(conversions)
    .set({ status: 'waiting', failure: null, percent: 0, interruptions: 0, isBacklog: false })
    .where(and(inArray(conversions.source, sources), eq(conversions.status, 'failed')))
    .returning();
  return rows.length;
}
