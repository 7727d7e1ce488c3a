// `prepareSql` depends on Drizzle's internals, so these fail if an upgrade changes them.
import { testServers } from '@vetportal/test-support/portal/sites';
import { setUpPortal } from '@vetportal/test-support/portal/test-portal';
import { sql } from 'drizzle-orm';
import { prepareSql } from './prepared';

const portal = setUpPortal();
const onPostgres = testServers.postgres ? test : test.skip;

const readAbove = prepareSql(
  sql`select value from pending where value > ${sql.placeholder('min')}`,
);

async function createUncommittedRows(tx) {
  await tx.execute(sql`
    create temporary table pending on commit drop as select generate_series(1, 3) as value`);
}

test('a statement runs in the given transaction, with new values each time', async () => {
  await portal.platform.db.transaction(async (tx) => {
    await createUncommittedRows(tx);
    expect(await readAbove(tx, { min: 1 })).toEqual([{ value: 2 }, { value: 3 }]);
    expect(await readAbove(tx, { min: 2 })).toEqual([{ value: 3 }]);
  });
});

onPostgres('PostgreSQL keeps a statement prepared', async () => {
  await portal.platform.db.transaction(async (tx) => {
    await createUncommittedRows(tx);
    for (const min of [1, 2]) await readAbove(tx, { min });
    const { rows } = await tx.execute(sql`
      select statement from pg_prepared_statements where statement like '%from pending%'`);
    expect(rows).toEqual([{ statement: 'select value from pending where value > $1' }]);
  });
});
