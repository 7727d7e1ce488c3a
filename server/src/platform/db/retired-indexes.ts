// An index that a migration drops is one that the previous release still uses: without it, some of
// its searches take seconds. So it is renamed, with the time in its name, and dropped a day later.
import { dayjs } from '@vetportal/contract/dayjs';
import { sql } from 'drizzle-orm';
import { HOUR } from '../clock';
import type { Platform } from '../platform';
import type { Db } from './database';

/** Frees the index's name. A unique index is a rule, so it is dropped at once. */
export async function retireIndex(tx: Db, name: string): Promise<void> {
  const { rows } = await tx.execute<{ retired: string }>(sql`
    select format('retired_%s_%s', extract(epoch from now())::bigint, indexrelid) as retired
    from pg_index where indexrelid = to_regclass(quote_ident(${name})) and not indisunique`);
  const index = sql.identifier(name);
  await tx.execute(
    rows[0]
      ? sql`alter index ${index} rename to ${sql.identifier(rows[0].retired)}`
      : sql`drop index if exists ${index}`,
  );
}

export async function dropRetiredIndexes(db: Db, now: Date): Promise<void> {
  const { rows } = await db.execute<{ name: string }>(sql`
    select indexname as name from pg_indexes where schemaname = 'public'
      and substring(indexname from '^retired_([0-9]+)_')::bigint < ${dayjs.utc(now).subtract(1, 'day').unix()}`);
  for (const { name } of rows) {
    await db.execute(sql`drop index concurrently if exists ${sql.identifier(name)}`);
  }
}

export function scheduleRetiredIndexCleanup({ db, jobs, clock }: Platform): void {
  jobs.every(HOUR, 'drop-retired-indexes', () => dropRetiredIndexes(db, clock.now()));
}
