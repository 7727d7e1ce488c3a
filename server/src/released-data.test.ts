// Each backup in fixtures/released contains a released version's data, and the file beside it that
// version's responses. docs/contributors/testing.md says how to add one.
import { readdirSync, readFileSync } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { gunzipSync } from 'node:zlib';
import { logIn } from '@vetportal/contract/credentials';
import { sql } from 'drizzle-orm';
import { readArchive } from './platform/backup/archive';
import { parseStorageKey, parseTableName } from './platform/backup/format';
import { verifyBackup, loadBackup } from './platform/backup/restore';
import { readMigrations, loadSchemaVersion } from './platform/db/migrations';
import { installPath } from './platform/install-folder';
import { getDroppedColumn } from '@vetportal/test-support/portal/migration-rules';
import { setUpPortal } from '@vetportal/test-support/portal/test-portal';

const getFixturePath = (name) => installPath('server', 'fixtures', 'released', name);
const versions = readdirSync(getFixturePath('')).flatMap(
  (name) => /^(.*)\.tar$/.exec(name)?.[1] ?? [],
);

const droppedColumns = readMigrations()
  .flatMap((migration) => migration.sql)
  .flatMap((statement) => getDroppedColumn(statement) ?? []);
const listDroppedColumns = (table) =>
  droppedColumns.filter((name) => name.startsWith(`${table}.`)).map((name) => name.split('.')[1]);

/** A migration may recount these from the other tables. The recorded responses check the result. */
const tallyTables = ['tallies', 'tally_changes', 'counted_accounts', 'accounts_to_count'];

describe.each(versions)('data that version %s stored', (version) => {
  const portal = setUpPortal();
  const archive = getFixturePath(`${version}.tar`);
  const recorded = JSON.parse(
    gunzipSync(readFileSync(getFixturePath(`${version}.json.gz`))),
    (key, value) => (key === 'server_time' ? expect.any(String) : value),
  );

  beforeAll(async () => {
    const { db, storage } = portal.platform;
    const backup = await verifyBackup(archive);
    await db.transaction((tx) => loadBackup(tx, storage, backup));
    expect(await loadSchemaVersion(db)).toBe(backup.schema);
    await portal.restart();
  });

  test('keeps every value and every file through the migrations, except dropped columns', async () => {
    const { db, storage } = portal.platform;
    for await (const { name, stream } of readArchive(archive)) {
      const [table, key, content] = [
        parseTableName(name),
        parseStorageKey(name),
        await buffer(stream),
      ];
      if (key) expect((await buffer(await storage.read(key))).equals(content)).toBe(true);
      if (!table || tallyTables.includes(table)) continue;
      const stored = `[${gunzipSync(content).toString().trim().split('\n').join(',')}]`;
      const { rows: lost } = await db.execute(sql`
        select old from jsonb_array_elements(${stored}::text::jsonb) old
        where not exists (select from ${sql.identifier(table)} kept
          where to_jsonb(kept) @> (old - ${sql.param(listDroppedColumns(table))}::text[]))`);
      expect({ table, lost }).toEqual({ table, lost: [] });
    }
  });

  test('gives the recorded responses to the recorded login tokens', async () => {
    expect(recorded.calls.length).toBeGreaterThan(20);
    for (const { token, method, url, payload, answer } of recorded.calls) {
      portal.platform.clock.set(new Date(recorded.at));
      const headers = { authorization: `Bearer ${token}` };
      const response = await portal.app.inject({ method, url, payload, headers });
      expect({ url, answer: response.json() }).toMatchObject({ url, answer });
    }
  });

  test('has its pictures served as WebP', async () => {
    const { db, files } = portal.platform;
    const { rows } = await db.execute(sql`
      select min(key) as key from files where kind = 'image' group by right(key, 3)`);
    expect(rows.length).toBeGreaterThan(0);
    for (const { key } of rows) {
      const { headers } = await portal.download(`${files.url(key)}&width=400`);
      expect(headers['content-type']).toBe('image/webp');
    }
  });

  test("has each query in its asker's country", async () => {
    const { rows } = await portal.platform.db.execute(sql`
      select distinct queries.country = accounts.country as is_same
      from queries join accounts on accounts.id = asker_id`);
    expect(rows).toEqual([{ is_same: true }]);
  });

  test('accepts the passwords that the version hashed', async () => {
    const { email: username, password } = recorded.vet;
    expect((await portal.visitor.send(logIn, { body: { username, password } })).statusCode).toBe(
      200,
    );
  });

  // After the tests that compare the data, because the jobs change it.
  test('has its articles read again, and its captions repaired', async () => {
    const { db, jobs } = portal.platform;
    await db.execute(sql`update article_pages set text = 'stale', folded = 'stale'`);
    await jobs.drain({ includeScheduled: true });

    const { rows } = await db.execute(sql`select
      (select count(*)::int from article_pages where text = 'stale') as stale_pages,
      (select count(*)::int from article_pages where folded like '%targeted deworming%') as found,
      (select min(captions_version) from lessons where captions is not null) as captions_version`);
    expect(rows).toEqual([{ stale_pages: 0, found: 1, captions_version: 1 }]);
  });

  test('has a catalog version that the current embedded database can open', async () => {
    if (portal.platform.settings.databaseUrl) return;
    const { rows } = await portal.platform.db.execute(
      sql`select catalog_version_no from pg_control_system()`,
    );
    expect(rows).toEqual([{ catalog_version_no: recorded.catalogVersion }]);
  });
});
