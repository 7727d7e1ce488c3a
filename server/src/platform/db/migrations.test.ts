import { sql } from 'drizzle-orm';
import { setUpPortal } from '@vetportal/test-support/portal/test-portal';
import { knownMigrations, namesMade, unmigrate } from './migrations';

const portal = setUpPortal();

/** The SHA-256 of each released migration, which is never edited. */
const released = [
  '6d268cc85e0f5bdea0285faa67046615b281bef6880e58d4028329171dc43e5a',
  '721b049ce366df195ad951d6e7682c30e22505319ed8a5b99d982d95f9bd83d4',
  '21eea53537fa3de1598cb0ac0f28c188925a3f37e3f038f4867511ee81999545',
  '5f97b0e6a72d0ad30c5e59a09bcf08c2ca91b56f145d985bb8d26149dc95d18d',
  'ae4512530b2ef4f4a3344ac4300e2e8add8c1bd958fa51130d666c848a1353db',
  '279208ae7d8c5a23c048a026299d55de12a538fbc7d986bc9ac3cbbdce28f7be',
  '590b41322fb79ae692b9d57185532a5407a6dde639f8a438a62227b297d08e6e',
];

/** What would break the previous release, which still serves while the next one migrates. */
const breaking = [
  /\bdrop (table|column|function|view|type|default)\b/i,
  /\brename\b/i,
  /\balter column \S+ (set data type|type|set not null)\b/i,
  /\badd column (?![^;]*\b(default|generated)\b)[^;]*\bnot null\b/i,
];
const breaks = (statement) => breaking.some((pattern) => pattern.test(statement));

test('released migrations are as they were released', () => {
  expect(
    knownMigrations()
      .map(({ hash }) => hash)
      .slice(0, released.length),
  ).toEqual(released);
});

test('a migration only adds', () => {
  expect(breaks('ALTER TABLE "courses" ADD COLUMN "level" text NOT NULL;')).toBe(true);
  expect(
    knownMigrations()
      .flatMap((migration) => migration.sql)
      .filter(breaks),
  ).toEqual([]);
});

test('backup and restore know of everything that the migrations make', async () => {
  const namesIn = async (db) => {
    const { rows } = await db.execute(sql`
      select relname::text as name from pg_class where relnamespace = 'public'::regnamespace
      union all
      select proname from pg_proc where pronamespace = 'public'::regnamespace
        and oid not in (select objid from pg_depend where deptype = 'e')`);
    return rows.map(({ name }) => name);
  };
  const { db } = portal.platform;
  expect(await namesIn(db)).toEqual(expect.arrayContaining(namesMade('table')));
  await db.transaction(unmigrate);
  expect(await namesIn(db)).toEqual([]);
});
