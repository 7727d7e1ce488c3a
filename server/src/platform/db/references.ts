import { getTableName, sql } from 'drizzle-orm';
import type { PgTable } from 'drizzle-orm/pg-core';
import type { Db } from './database';
import { prepareSql } from './prepared';

interface Reference {
  table: string;
  column: string;
}

const selectReferences = prepareSql<Reference>(sql`
  select source.relname as "table", attribute.attname as "column"
  from pg_constraint link
  join pg_class source on source.oid = link.conrelid
  join pg_attribute attribute
    on attribute.attrelid = link.conrelid and attribute.attnum = link.conkey[1]
  where link.contype = 'f' and link.confrelid = (select to_regclass(${sql.placeholder('target')}))
  order by 1, 2`);

/** Every column that has a foreign key to `target`, whichever feature it belongs to. */
export const listReferencingColumns = (db: Db, target: PgTable): Promise<Reference[]> =>
  selectReferences(db, { target: getTableName(target) });
