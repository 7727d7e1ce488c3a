import { join } from 'node:path';
import { dayjs } from '@vetportal/contract/dayjs';
import { createTestSite, testServers } from '@vetportal/test-support/portal/sites';
import { backUp } from '../backup/backup';
import { verifyBackup, loadBackup } from '../backup/restore';
import { installPath } from '../install-folder';
import { createLog } from '../log';
import { connectDatabase, openStorage } from '../platform';
import { readSettings } from '../settings';
import { hasDeferredRowChanges } from './deferred-steps';
import { groupMigrations, migrateWhileServing } from './live-migrations';
import { migrate, readMigrations } from './migrations';
import { dropRetiredIndexes } from './retired-indexes';

const log = createLog('error');
const firstRelease = 7;

test('a migration that updates rows has a transaction to itself', () => {
  const [create, update] = ['CREATE TABLE a ();', '-- Fills b.\nUPDATE a SET b = 1;'];
  const migrations = [[create], [create], [create, update], [update], [create]];
  expect(groupMigrations(migrations.map((sql) => ({ sql }))).map(({ length }) => length)).toEqual([
    2, 1, 1, 1,
  ]);
});

(testServers.postgres ? describe : describe.skip)("on the first release's data", () => {
  let site, database, storage, backup;
  const run = async (text) => (await database.db.execute(text)).rows;
  const settle = () => run('select count_accounts(), count_credits(), settle_tallies()');
  const loadState = async (db) => ({
    indexes: (
      await db.execute(`select pg_get_indexdef(indexrelid), indisvalid from pg_index
        join pg_class on oid = indexrelid where relnamespace = 'public'::regnamespace order by 1`)
    ).rows,
    tallies: (await db.execute('select * from tallies order by 1, 2, 3, 4')).rows,
  });

  async function loadFirstRelease(tx) {
    await loadBackup(tx, storage, backup);
    await tx.execute('select count_accounts(), settle_tallies()');
  }

  beforeEach(async () => {
    site = await createTestSite({ postgres: testServers.postgres }, { blank: true });
    const settings = readSettings(site.environment);
    database = await connectDatabase(settings, log);
    storage = await openStorage(settings);
    backup = await verifyBackup(installPath('server', 'fixtures', 'released', '0.1.0-schema7.tar'));
    await database.db.transaction(loadFirstRelease);
  });

  afterEach(async () => {
    await database.close();
    await site.remove();
  });

  test('an interrupted upgrade, resumed by two processes, ends as one transaction would', async () => {
    await migrateWhileServing(database.db, log);
    expect(await hasDeferredRowChanges(database.db)).toBe(true);
    // What a build that was cut short leaves behind.
    await expect(
      run('create unique index concurrently accounts_folded_text_index on accounts (standing)'),
    ).rejects.toThrow();

    await Promise.all([database.migrate(), database.migrate()]);
    expect(await hasDeferredRowChanges(database.db)).toBe(false);
    await dropRetiredIndexes(database.db, dayjs.utc().add(25, 'hour').toDate());
    const upgraded = await loadState(database.db);

    await database.db.transaction(async (tx) => {
      await loadFirstRelease(tx);
      await migrate(tx);
    });
    await settle();
    expect(upgraded).toEqual(await loadState(database.db));
  });

  test("what the first release writes between the upgrade's transactions is counted", async () => {
    let version = firstRelease;
    for (const group of groupMigrations(readMigrations().slice(firstRelease))) {
      await migrateWhileServing(database.db, log, (version += group.length));
      await run(`update enrolments set finished_at = case when finished_at is null then now() end`);
      await run(`insert into queries (asker_id, text, type, status, created_at, active_at)
        select min(id), 'Which dose?', 'General', 'unanswered', now(), now()
        from accounts where standing = 'approved'`);
      await run('select count_accounts(), settle_tallies()');
    }
    await database.migrate();
    const { tallies } = await loadState(database.db);

    await run('select recount()');
    await settle();
    expect(tallies).toEqual((await loadState(database.db)).tallies);
    expect(await run('select from queries where asker_id > 0 and country is null')).toEqual([]);
  });

  test("the first release's indexes stay for a day", async () => {
    const loadIndexes = () =>
      run(`select substring(indexdef from ' ON .*') from pg_indexes where schemaname = 'public'`);
    const before = await loadIndexes();
    await database.migrate();
    await dropRetiredIndexes(database.db, dayjs.utc().add(23, 'hour').toDate());
    expect(await loadIndexes()).toEqual(expect.arrayContaining(before));
  });

  test('a backup is refused until the tallies have been counted again', async () => {
    await migrateWhileServing(database.db, log);
    const path = join(site.environment.DATA_DIR, 'backup.tar');
    await expect(backUp(database, storage, path)).rejects.toThrow('An upgrade has not finished');
  });
});
