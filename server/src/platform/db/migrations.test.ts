import { readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { pathToFileURL } from 'node:url';
import {
  findBreakingStatements,
  findColumnsInRawSql,
  findRetiredColumns,
  getDroppedColumn,
  readDeclaredColumns,
} from '@vetportal/test-support/portal/migration-rules';
import { setUpPortal } from '@vetportal/test-support/portal/test-portal';
import { is, sql } from 'drizzle-orm';
import { toSnakeCase } from 'drizzle-orm/casing';
import { getTableConfig, PgTable } from 'drizzle-orm/pg-core';
import { installPath } from '../install-folder';
import { hashToken } from '../secrets/tokens';
import { readMigrations, listCreatedNames, dropMigratedObjects } from './migrations';

const portal = setUpPortal();

/** The SHA-256 of each released migration, which is never edited. */
const releasedHashes = [
  '6d268cc85e0f5bdea0285faa67046615b281bef6880e58d4028329171dc43e5a',
  '721b049ce366df195ad951d6e7682c30e22505319ed8a5b99d982d95f9bd83d4',
  '21eea53537fa3de1598cb0ac0f28c188925a3f37e3f038f4867511ee81999545',
  '5f97b0e6a72d0ad30c5e59a09bcf08c2ca91b56f145d985bb8d26149dc95d18d',
  'ae4512530b2ef4f4a3344ac4300e2e8add8c1bd958fa51130d666c848a1353db',
  '279208ae7d8c5a23c048a026299d55de12a538fbc7d986bc9ac3cbbdce28f7be',
  '590b41322fb79ae692b9d57185532a5407a6dde639f8a438a62227b297d08e6e',
];

/** The hash of the columns in those migrations' snapshots, which are never edited either. */
const releasedColumnsHash = 'xsIdqDReW0CmWWG5u6UCjUcHii5DshPHc4kKxxYCH4Q';

const statements = readMigrations().flatMap((migration) => migration.sql);
const snapshots = readDeclaredColumns(readMigrations().length);
const releasedSnapshots = snapshots.slice(0, releasedHashes.length);

const sourceFiles = readdirSync(installPath('server', 'src'), { recursive: true })
  .filter((name) => name.endsWith('.ts') && !name.endsWith('.test.ts'))
  .map((name) => installPath('server', 'src', name));

test('released migrations are unchanged', () => {
  expect(
    readMigrations()
      .map(({ hash }) => hash)
      .slice(0, releasedHashes.length),
  ).toEqual(releasedHashes);
  expect(hashToken(JSON.stringify(releasedSnapshots))).toBe(releasedColumnsHash);
});

test('they are the migrations of the newest release whose data is recorded', () => {
  const schemas = readdirSync(installPath('server', 'fixtures', 'released')).map((name) =>
    Number(/-schema(\d+)\./.exec(name)[1]),
  );
  expect(releasedHashes).toHaveLength(Math.max(...schemas));
});

test('no migration breaks the previous release, which still serves while it runs', () => {
  expect(findBreakingStatements(statements, releasedSnapshots)).toEqual([]);
});

// The next release relies on these two when it drops a column.
describe('the newest snapshot says which columns this release uses:', () => {
  test('it has exactly those that the tables declare', async () => {
    const declared = new Set();
    for (const path of sourceFiles.filter((each) => basename(each) === 'tables.ts')) {
      const exported = Object.values(await import(pathToFileURL(path).href));
      for (const table of exported.filter((value) => is(value, PgTable)).map(getTableConfig)) {
        for (const { name } of table.columns) declared.add(`${table.name}.${toSnakeCase(name)}`);
      }
    }
    expect([...declared].sort()).toEqual(snapshots.at(-1));
  });

  test('no raw SQL refers to a column that it no longer has', () => {
    const source = sourceFiles.map((path) => readFileSync(path, 'utf8')).join('\n');
    const dropped = statements.map(getDroppedColumn);
    const undropped = findRetiredColumns(snapshots).filter((column) => !dropped.includes(column));
    expect(findColumnsInRawSql(undropped, source)).toEqual([]);
    // An example of such a use, to show that it would be found.
    const example = 'enrolments.last_lesson_id';
    expect(findColumnsInRawSql([example, 'courses.unused'], source)).toEqual([example]);
  });
});

describe('after a release that stopped using courses.level', () => {
  const history = [
    ['courses.id'],
    ['courses.id', 'courses.level', 'quizzes.level'],
    ['courses.id', 'quizzes.level'],
  ];
  const dropLevel = 'ALTER TABLE "courses" DROP COLUMN "level";';

  test.each([
    dropLevel,
    `-- Unused since 0.2.0.\n${dropLevel}`,
    'ALTER TABLE "quizzes" ALTER COLUMN "level" DROP NOT NULL;',
    'ALTER TABLE "courses" ADD COLUMN "grade" text;',
  ])('a migration may run %j', (statement) => {
    expect(findBreakingStatements([statement], history)).toEqual([]);
  });

  test.each([
    'ALTER TABLE "quizzes" DROP COLUMN "level";',
    '-- No longer used.\nALTER TABLE "courses" DROP COLUMN "id";',
    'ALTER TABLE "courses" DROP "id";',
    'ALTER TABLE "courses" DROP COLUMN "folded_title";',
    'ALTER TABLE "courses" DROP COLUMN "level" CASCADE;',
    'ALTER TABLE "courses" DROP COLUMN "level", DROP COLUMN "id";',
    'ALTER TABLE "courses" RENAME COLUMN "level" TO "grade";',
    'ALTER TABLE "courses" ADD COLUMN "level" text NOT NULL;',
    'DROP TABLE "quizzes";',
  ])('a migration may not run %j', (statement) => {
    expect(findBreakingStatements([statement], history)).toEqual([statement]);
  });

  test('that release itself could not drop the column', () => {
    expect(findBreakingStatements([dropLevel], history.slice(0, -1))).toEqual([dropLevel]);
  });
});

test('backup and restore know of every object that the migrations create', async () => {
  const listObjectNames = async (db) => {
    const { rows } = await db.execute(sql`
      select relname::text as name from pg_class where relnamespace = 'public'::regnamespace
      union all
      select proname from pg_proc where pronamespace = 'public'::regnamespace
        and oid not in (select objid from pg_depend where deptype = 'e')`);
    return rows.map(({ name }) => name);
  };
  const { db } = portal.platform;
  expect(await listObjectNames(db)).toEqual(expect.arrayContaining(listCreatedNames('table')));
  await db.transaction(dropMigratedObjects);
  expect(await listObjectNames(db)).toEqual([]);
});
