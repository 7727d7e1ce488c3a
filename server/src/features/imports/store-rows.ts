import type { ImportKind } from '@vetportal/contract/imports';
import { pluralize } from '@vetportal/contract/pluralize';
import { eq, sql } from 'drizzle-orm';
import type { Db } from '../../platform/db/database';
import { expectOne } from '../../platform/db/rows';
import { inTransaction } from '../../platform/db/transactions';
import { ConflictError } from '../../platform/errors';
import type { Caller } from '../../platform/http/access';
import type { Platform } from '../../platform/platform';
import { forEachBatch } from './batches';
import type { PlannedRow } from './import-plan';
import { imports } from './tables';

interface NewImport<Row> {
  kind: ImportKind;
  fileName: string;
  rows: Row[];
  /** Returns how many of the rows it added. */
  storeBatch(tx: Db, rows: Row[], importId: number): Promise<number>;
  afterBatch?(db: Db): Promise<void>;
}

const kinds = {
  // Each account goes into the search index, which is slow.
  members: { noun: 'member', batchSize: 200 },
  credits: { noun: 'past credit', batchSize: 500 },
};

export const describeImport = (kind: ImportKind, count: number, fileName: string): string =>
  `${pluralize(count, kinds[kind].noun)} from ${fileName}`;

/**
 * Stores each batch in a transaction of its own, so that other requests go on and progress shows.
 * What an interrupted import has stored stays, and importing the file again adds the rest.
 */
export async function storeRows<Row extends PlannedRow>(
  { db, clock, audit }: Platform,
  caller: Caller,
  newImport: NewImport<Row>,
): Promise<number> {
  const { kind, fileName, rows } = newImport;
  if (rows.length === 0) return 0;
  const countries = [...new Set(rows.map(({ country }) => country))];
  const { id } = await inTransaction(db, async (tx) => {
    const actor = { email: caller.email, affectedCountries: countries };
    await audit(tx, actor, `Imported ${kind}`, describeImport(kind, rows.length, fileName));
    const times = { startedAt: clock.now(), progressedAt: clock.now() };
    const row = { kind, fileName, countries, adminId: caller.id, total: rows.length, ...times };
    return expectOne(await tx.insert(imports).values(row).returning());
  });

  let created = 0;
  await forEachBatch(rows, kinds[kind].batchSize, async (batch) => {
    const added = await inTransaction(db, async (tx) => {
      const locked = await tx.select().from(imports).where(eq(imports.id, id)).for('update');
      if (locked.length === 0) throw new ConflictError('This import has been undone meanwhile.');
      const count = await newImport.storeBatch(tx, batch, id);
      // The rows that another import has added meanwhile are no longer this one's.
      await tx
        .update(imports)
        .set({
          done: sql`${imports.done} + ${count}`,
          total: sql`${imports.total} - ${batch.length - count}`,
          progressedAt: clock.now(),
        })
        .where(eq(imports.id, id));
      return count;
    });
    created += added;
    await newImport.afterBatch?.(db);
  });
  return created;
}
