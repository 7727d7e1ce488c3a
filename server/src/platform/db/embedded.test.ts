import fs from 'node:fs';
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { jest } from '@jest/globals';
import { eventually } from '@vetportal/test-support/eventually';
import { createTestSite } from '@vetportal/test-support/portal/sites';
import { MINUTE } from '../clock';
import { createLog } from '../log';
import { connectDatabase } from '../platform';
import { readSettings } from '../settings';

let site, database, folder, runMaintenance;
beforeAll(async () => {
  site = await createTestSite({});
  const { DATA_DIR } = site.environment;
  folder = join(DATA_DIR, 'database');
  const timers = jest.spyOn(globalThis, 'setInterval');
  // With no other setting, as `serve` and `restore` open it.
  database = await connectDatabase(readSettings({ DATA_DIR }), createLog('error'));
  [runMaintenance] = timers.mock.calls.find(([, period]) => period === MINUTE) ?? [];
  await database.executeSql('create table notes (text text)');
});
afterEach(() => jest.restoreAllMocks());
afterAll(async () => {
  await database.close();
  await site.remove();
});

const queryValue = async (query) => Object.values((await database.executeSql(query)).rows[0])[0];

/** Lists the inode of each file that is synced from now on. */
function watchSyncs() {
  const [synced, { fsyncSync }] = [[], fs];
  jest.spyOn(fs, 'fsyncSync').mockImplementation((descriptor) => {
    synced.push(fs.fstatSync(descriptor).ino);
    fsyncSync(descriptor);
  });
  return synced;
}
const getInode = (...path) => fs.statSync(join(folder, ...path)).ino;

test('each commit syncs the log before it returns', async () => {
  const synced = watchSyncs();
  for (let commit = 0; commit < 5; commit++) {
    synced.length = 0;
    await database.executeSql('insert into notes values ($1)', ['Kept']);
    const logs = (await readdir(join(folder, 'pg_wal'))).map((name) => getInode('pg_wal', name));
    expect(synced.filter((inode) => logs.includes(inode))).not.toEqual([]);
  }
});

test('every minute, dead rows are vacuumed and a checkpoint syncs the tables', async () => {
  await database.executeSql(
    `insert into notes select repeat('x', 500) from generate_series(1, 2000)`,
  );
  await database.executeSql(`delete from notes where text <> 'Kept'`);
  const loadSize = () => queryValue(`select pg_relation_size('notes')::int`);
  const checkpoint = () => queryValue('select checkpoint_lsn::text from pg_control_checkpoint()');
  const [sizeBefore, checkpointBefore] = [await loadSize(), await checkpoint()];

  const synced = watchSyncs();
  runMaintenance();
  await eventually(async () => expect(await checkpoint()).not.toBe(checkpointBefore), 30);
  expect(await loadSize()).toBeLessThan(sizeBefore / 50);
  expect(synced).toContain(getInode(await queryValue(`select pg_relation_filepath('notes')`)));
});
