import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import type { PGlite } from '@electric-sql/pglite';

/** The tables that autovacuum would process, by its default thresholds. */
const dueTablesSql = `
  select stats.relid::regclass::text as name
  from pg_stat_all_tables stats join pg_class class on class.oid = stats.relid
  where class.relkind = 'r' and (
    n_dead_tup > 50 + 0.2 * greatest(reltuples, 0)
    or (n_mod_since_analyze > 50 + 0.1 * greatest(reltuples, 0) and class.relname <> 'pg_statistic')
    or age(relfrozenxid) > 200000000)`;

/**
 * Does the work of autovacuum and the checkpointer, which PGlite does not have. Without it, dead
 * rows and the log grow without end.
 */
export async function vacuumAndCheckpoint(client: PGlite): Promise<void> {
  await client.exec('select pg_stat_force_next_flush()');
  const { rows } = await client.query<{ name: string }>(dueTablesSql);
  for (const { name } of rows) {
    await client.exec(`vacuum (analyze) ${name}`);
    // Each statement blocks the process, so requests are served between them.
    await yieldToEventLoop();
  }
  await client.exec('checkpoint');
}
