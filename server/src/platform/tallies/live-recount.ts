import { sql } from 'drizzle-orm';
import type { Db } from '../db/database';
import { expectOne } from '../db/rows';

/** A call that needs a ranking waits while a batch is settled. */
const correctionsPerBatch = 5000;

/**
 * Has the result of `recount()`, but the tallies stay in use, and each transaction is short. It is
 * safe to run again after an interruption. `db` must be outside any transaction.
 */
export async function recountWhileServing(db: Db): Promise<void> {
  for (let lastId: number | null = 0; lastId !== null;) {
    const result: { rows: { id: number | null }[] } = await db.execute<{ id: number | null }>(
      sql`select recount_accounts_after(${lastId}) as id`,
    );
    lastId = expectOne(result.rows).id;
    await settleBatch(db);
  }
  const { rows: corrections } = await db.execute(sql`select * from list_tally_corrections()`);
  for (let start = 0; start < corrections.length; start += correctionsPerBatch) {
    const batch = JSON.stringify(corrections.slice(start, start + correctionsPerBatch));
    await db.execute(sql`insert into tally_changes
      select * from json_populate_recordset(null::tally_changes, ${batch}::text::json)`);
    await settleBatch(db);
  }
}

/** Most lists read all of `tally_changes`, deleted rows included, so their space must be reused. */
export async function settleBatch(db: Db): Promise<void> {
  await db.execute(sql`select settle_tallies()`);
  await db.execute(sql`vacuum (truncate false, skip_locked) tally_changes`);
}
