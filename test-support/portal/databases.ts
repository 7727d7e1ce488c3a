import { createHash, randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { cp, readdir, readFile, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import pg from 'pg';
import { migrationsFolder } from '@vetportal/server/src/platform/db/database';
import { installPath } from '@vetportal/server/src/platform/install-folder';

export interface TestDatabase {
  url?: string;
  drop(): Promise<void>;
}

/** An empty database: on the PostgreSQL `server` if there is one, or else embedded. */
export async function createTestDatabase(dataDir: string, server?: string): Promise<TestDatabase> {
  if (!server) {
    await cp(await ensureEmbeddedTemplate(), dataDir, { recursive: true });
    return { drop: () => Promise.resolve() };
  }
  const name = `test_${randomUUID().replaceAll('-', '')}`;
  // As on a managed server, the portal owns its database and is no superuser.
  await executeOnServer(server, `create role ${name} login password '${name}'`);
  await executeOnServer(server, `create database ${name} owner ${name}`);
  return {
    url: Object.assign(new URL(`/${name}`, server), { username: name, password: name }).href,
    async drop() {
      await executeOnServer(server, `drop database ${name} with (force)`);
      await executeOnServer(server, `drop role ${name}`);
    },
  };
}

export async function executeOnServer(server: string, statement: string): Promise<void> {
  const client = new pg.Client(server);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

// Copying a migrated folder is several times quicker than creating and migrating a database.
async function ensureEmbeddedTemplate(): Promise<string> {
  const hash = createHash('sha256');
  for (const name of await readdir(migrationsFolder)) {
    if (name.endsWith('.sql')) hash.update(await readFile(join(migrationsFolder, name)));
  }
  const template = installPath('server', '.cache', `database-${hash.digest('hex').slice(0, 12)}`);
  if (!existsSync(template)) {
    const tempFolder = `${template}-${randomUUID()}`;
    const { openEmbedded } = await import('@vetportal/server/src/platform/db/embedded');
    const database = await openEmbedded(tempFolder, { fsync: false });
    await database.migrate();
    await database.close();
    // Another test process may have created the template first.
    await rename(tempFolder, template).catch(() => rm(tempFolder, { recursive: true }));
  }
  return template;
}
