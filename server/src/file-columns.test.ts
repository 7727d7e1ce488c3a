import { sql } from 'drizzle-orm';
import { setUpPortal } from '@vetportal/test-support/portal/test-portal';
import { listReferencingColumns } from './platform/db/references';
import { files } from './platform/files/tables';

const portal = setUpPortal();

test('every column that refers to a file has an index, unless its table stays small', async () => {
  const { db } = portal.platform;
  const { rows } = await db.execute(sql`
    select indrelid::regclass || '.' || attname as name
    from pg_index join pg_attribute on attrelid = indrelid and attnum = indkey[0]`);
  const unindexed = (await listReferencingColumns(db, files))
    .filter(({ table, column }) => !rows.some(({ name }) => name === `${table}.${column}`))
    .map(({ table }) => table);
  expect([...new Set(unindexed)]).toEqual(['certificate_designs', 'organisation']);
});
