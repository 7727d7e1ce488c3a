import { sql, type SQL } from 'drizzle-orm';
import type { PgTable } from 'drizzle-orm/pg-core';
import type { Db } from './database';

/** Whether `table` has a row that meets `condition`. Unlike a count, it stops at the first. */
export async function hasRow(db: Db, table: PgTable, condition?: SQL): Promise<boolean> {
  const rows = await db
    .select({ one: sql`1` })
    .from(table)
    .where(condition)
    .limit(1);
  return rows.length > 0;
}
