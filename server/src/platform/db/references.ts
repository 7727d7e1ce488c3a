import { getTableName, sql } from 'drizzle-orm';
import type { PgTable } from 'drizzle-orm/pg-core';
import type { Db } from './database';

/** Every column that has a foreign key to `target`, whichever feature it belongs to. */
export async function listReferencingColumns(
  db: Db,
  target: PgTable,
): Promise<{ table: string; column: string }[]> {
  const { rows } = await db.execute<{ table: string; column: string }>(sql`
    select source.relname as "table", attribute.attname as "column"
    from pg_constraint link
    join pg_class source on source.oid = link.conrelid
    join pg_attribute attribute
      on attribute.attrelid = link.conrelid and attribute.attnum = link.conkey[1]
    where link.contype = 'f' and link.confrelid = to_regclass(${getTableName(target)})
    order by 1, 2`);
  return rows;
}
