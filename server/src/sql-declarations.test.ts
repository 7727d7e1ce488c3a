import { setUpPortal } from '@vetportal/test-support/portal/test-portal';
import { sql } from 'drizzle-orm';
import { declareFunction, declareTrigger } from './platform/sql-declarations/declarations';
import { diffSqlDeclarations } from './platform/sql-declarations/diff';
import { sqlDeclarations } from './sql-declarations';

const portal = setUpPortal();
const diff = (declarations) => diffSqlDeclarations(portal.platform.db, declarations);
const omitDeclarations = (...names) => sqlDeclarations.filter(({ name }) => !names.includes(name));

test('the migrations make the declared functions and triggers; if not, run "npm run migration"', async () => {
  expect(await diff(sqlDeclarations)).toEqual([]);
});

test('no function or trigger is declared twice', () => {
  const names = sqlDeclarations.map(({ name }) => name);
  expect(names).toEqual([...new Set(names)]);
});

test('a changed function or trigger is replaced, and then the tallies are recounted once', async () => {
  const changed = [
    ['tallied(it accounts)', 'it.standing', 'upper(it.standing)'],
    ['tally ON accounts', 'standing, country', 'standing'],
  ].map(([name, from, to]) => {
    const declaration = sqlDeclarations.find((each) => each.name === name);
    return { ...declaration, create: declaration.create.replace(from, to) };
  });
  expect(await diff([...omitDeclarations(...changed.map(({ name }) => name)), ...changed])).toEqual(
    [...changed.map(({ create }) => create), 'SELECT recount()'],
  );
  expect(await diff(sqlDeclarations)).toEqual([]);
});

test('what is newly declared is created, and dropped once it is no longer declared', async () => {
  const apply = async (statements) => {
    for (const statement of statements) await portal.platform.db.execute(sql.raw(statement));
  };
  const trigger = declareTrigger({
    name: 'idle',
    table: 'accounts',
    events: 'DELETE',
    runs: 'idle',
  });
  const idle = declareFunction(
    'idle()',
    'RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN RETURN NULL; END $$',
  );
  const extendedDeclarations = [...sqlDeclarations, trigger, idle];

  const creates = await diff(extendedDeclarations);
  expect(creates).toEqual([idle.create, trigger.create]);
  await apply(creates);
  expect(await diff(extendedDeclarations)).toEqual([]);

  const drops = await diff(sqlDeclarations);
  expect(drops).toEqual(['DROP TRIGGER idle ON accounts', 'DROP FUNCTION idle()']);
  await apply(drops);
  expect(await diff(sqlDeclarations)).toEqual([]);
});

test('a signature that PostgreSQL prints differently is rejected', async () => {
  const short = declareFunction('twice(n int)', 'RETURNS int LANGUAGE sql RETURN 2 * n');
  await expect(diff([...sqlDeclarations, short])).rejects.toThrow(
    'Write twice(n int) as PostgreSQL prints it',
  );
});
