import { createHash, randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { cp, mkdir, open, rename, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import locks from 'fs-native-extensions';
import pg from 'pg';
import { readMigrations } from '@vetportal/server/src/platform/db/migrations';
import { installPath } from '@vetportal/server/src/platform/install-folder';
import { readSettings } from '@vetportal/server/src/platform/settings';

export interface TestDatabase {
  url?: string;
  drop(): Promise<void>;
}

/**
 * A database with no content: on the PostgreSQL `server` if there is one, or else embedded. With
 * `blank`, one on PostgreSQL has no tables at all. Any other is a copy of a template on which a
 * portal has started, which is several times quicker than migrating.
 */
export async function createTestDatabase(
  dataDir: string,
  server: string | undefined,
  { blank }: { blank: boolean },
): Promise<TestDatabase> {
  if (server) return createOnServer(server, blank ? undefined : await ensureServerTemplate(server));
  await cp(await ensureEmbeddedTemplate(), dataDir, { recursive: true });
  return { drop: () => Promise.resolve() };
}

export async function executeOnServer<Row extends object>(
  server: string,
  statement: string,
): Promise<Row[]> {
  const client = new pg.Client(server);
  await client.connect();
  return (await client.query<Row>(statement).finally(() => client.end())).rows;
}

interface ServerTemplate {
  name: string;
  owner: string;
}

async function createOnServer(server: string, template?: ServerTemplate) {
  const name = `test_${randomUUID().replaceAll('-', '')}`;
  // As on a managed server, the portal owns its database and is no superuser. A copy's tables keep
  // the template's owner, whose rights the role inherits.
  const [membership, source] = template
    ? [`in role ${template.owner}`, `template ${template.name}`]
    : ['', ''];
  await executeOnServer(server, `create role ${name} login password '${name}' ${membership}`);
  await executeOnServer(server, `create database ${name} owner ${name} ${source}`);
  return {
    name,
    url: Object.assign(new URL(`/${name}`, server), { username: name, password: name }).href,
    async drop() {
      await executeOnServer(server, `drop database ${name} with (force)`);
      await executeOnServer(server, `drop role ${name}`);
    },
  };
}

function getTemplateName(): string {
  const hash = createHash('sha256');
  for (const migration of readMigrations()) hash.update(migration.hash);
  return `template_${hash.digest('hex').slice(0, 12)}`;
}

/** Migrates the database, and creates the job queues. */
async function startPortalOnce(environment: Record<string, string>): Promise<void> {
  const { openPortal } = await import('@vetportal/server/src/portal');
  const settings = readSettings({ ...environment, EMBEDDED_FSYNC: 'off', LOG_LEVEL: 'error' });
  await (await openPortal(settings, { runJobs: false })).close();
}

async function ensureServerTemplate(server: string): Promise<ServerTemplate> {
  const name = getTemplateName();
  const query = `select datdba::regrole as owner from pg_database where datname = '${name}'`;
  const [existing] = await executeOnServer<{ owner: string }>(server, query);
  if (existing) return { name, ...existing };

  const database = await createOnServer(server);
  const DATA_DIR = join(tmpdir(), database.name);
  await startPortalOnce({ DATABASE_URL: database.url, DATA_DIR });
  await rm(DATA_DIR, { recursive: true, force: true });
  await executeOnServer(server, `alter database ${database.name} rename to ${name}`).catch(
    async (error: unknown) => {
      await database.drop();
      // Another test process may have created the template first.
      if ((await executeOnServer(server, query)).length === 0) throw error;
    },
  );
  return ensureServerTemplate(server);
}

async function ensureEmbeddedTemplate(): Promise<string> {
  const template = installPath('server', '.cache', getTemplateName());
  await mkdir(dirname(template), { recursive: true });
  // Other test processes wait here, and do not each make their own.
  await using lock = await open(`${template}.lock`, 'a');
  await locks.waitForLock(lock.fd);
  if (!existsSync(template)) {
    const tempFolder = `${template}-${randomUUID()}`;
    await startPortalOnce({ DATA_DIR: tempFolder });
    await rename(tempFolder, template);
  }
  return template;
}
