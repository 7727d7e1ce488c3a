// Simulates a later release: the real migrations, and then one that drops a column.
import { jest } from '@jest/globals';
import { sql } from 'drizzle-orm';
import * as migrator from 'drizzle-orm/migrator';

const drop = {
  sql: ['ALTER TABLE "courses" DROP COLUMN "accreditation_number";'],
  hash: 'drop',
  folderMillis: 0,
};
const laterMigrations = [];
jest.unstable_mockModule('drizzle-orm/migrator', () => ({
  readMigrationFiles: (config) => [...migrator.readMigrationFiles(config), ...laterMigrations],
}));
const { createTestSite, testServers } = await import('@vetportal/test-support/portal/sites');
const { verifyBackup, loadBackup, restoreBackup } = await import('../backup/restore');
const { installPath } = await import('../install-folder');
const { createLog } = await import('../log');
const { connectDatabase, openStorage } = await import('../platform');
const { readSettings } = await import('../settings');

let site, database, storage, backup;

beforeAll(async () => {
  site = await createTestSite(testServers, { blank: true });
  // Only now, so that the site comes from the other tests' template.
  laterMigrations.push(drop);
  const settings = readSettings(site.environment);
  database = await connectDatabase(settings, createLog('error'));
  storage = await openStorage(settings);
  backup = await verifyBackup(installPath('server', 'fixtures', 'released', '0.1.0-schema4.tar'));
});

afterAll(async () => {
  await database.close();
  await site.remove();
});

const loadCourses = async () => (await database.db.execute(sql`table courses order by id`)).rows;

test('a site that skips releases, and a backup that still has the column, lose only that column', async () => {
  await database.db.transaction((tx) => loadBackup(tx, storage, backup));
  const before = await loadCourses();
  expect(before[0]).toHaveProperty('accreditation_number');
  for (const course of before) delete course.accreditation_number;

  await database.migrate();
  const upgraded = await loadCourses();
  expect(upgraded).toMatchObject(before);
  expect(upgraded[0]).not.toHaveProperty('accreditation_number');

  await restoreBackup(database, storage, backup, async () => {});
  expect(await loadCourses()).toEqual(upgraded);
});
