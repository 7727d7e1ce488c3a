import { createHash, randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { cp, readdir, readFile, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import pg from 'pg';
import { migrationsFolder } from '../platform/db/database';
import { installPath } from '../platform/install-folder';

export interface TestDatabase {
  url?: string;
  drop(): Promise<void>;
}

/** An empty database: on the PostgreSQL server at TEST_DATABASE_URL if set, or else embedded. */
export async function createTestDatabase(dataDir: string): Promise<TestDatabase> {
  const server = process.env.TEST_DATABASE_URL;
  if (!server) {
    await cp(await embeddedTemplate(), dataDir, { recursive: true });
    return { drop: () => Promise.resolve() };
  }
  const name = `test_${randomUUID().replaceAll('-', '')}`;
  await runOn(server, `create database ${name}`);
  return {
    url: new URL(`/${name}`, server).href,
    drop: () => runOn(server, `drop database ${name} with (force)`),
  };
}

async function runOn(server: string, statement: string): Promise<void> {
  const client = new pg.Client(server);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

// Copying a migrated folder is several times quicker than making a database.
async function embeddedTemplate(): Promise<string> {
  const hash = createHash('sha256');
  for (const name of await readdir(migrationsFolder)) {
    if (name.endsWith('.sql')) hash.update(await readFile(join(migrationsFolder, name)));
  }
  const template = installPath('server', '.cache', `database-${hash.digest('hex').slice(0, 12)}`);
  if (!existsSync(template)) {
    const draft = `${template}-${randomUUID()}`;
    const { openEmbedded } = await import('../platform/db/embedded');
    await (await openEmbedded(draft)).close();
    // Another test process may have got there first.
    await rename(draft, template).catch(() => rm(draft, { recursive: true }));
  }
  return template;
}
