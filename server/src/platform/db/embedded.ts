import { closeSync, existsSync, openSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { drizzle } from 'drizzle-orm/pglite';
import locks from 'fs-native-extensions';
import { MINUTE } from '../clock';
import type { Log } from '../log';
import { flushFolder, flushTree, makeFolder } from '../storage/durable-folders';
import { drizzleOptions, type Database } from './database';
import { startEngine } from './embedded-engine';
import { vacuumAndCheckpoint } from './embedded-maintenance';
import { migrate } from './migrations';

interface EmbeddedOptions {
  /** False is faster, but a power cut may lose data. */
  fsync?: boolean;
  log?: Log;
}

/** Opens the PGlite database in `dataDir`, which is made if it is missing. */
export async function openEmbedded(
  dataDir: string,
  { fsync = true, log }: EmbeddedOptions = {},
): Promise<Database> {
  const unlock = await lockFolder(dataDir);
  try {
    const folder = join(dataDir, 'database');
    if (!existsSync(folder)) await createDatabaseFolder(folder, fsync);
    const client = await startEngine(folder, { fsync });
    await client.exec("set time zone 'UTC'");
    const db = drizzle(client, drizzleOptions);
    let maintaining: Promise<void> | undefined;
    const maintain = () =>
      (maintaining ??= vacuumAndCheckpoint(client)
        .catch((err: unknown) => log?.warn({ err }, 'The database could not be maintained'))
        .finally(() => (maintaining = undefined)));
    const timer = setInterval(() => void maintain(), MINUTE).unref();
    return {
      db,
      async executeSql(text, values) {
        if (values?.length) return client.query(text, values);
        const results = await client.transaction((tx) => tx.exec(text));
        return { rows: results.flatMap((result) => result.rows) };
      },
      withAdvisoryLock: (_lock, work) => work(),
      migrate: () => db.transaction((tx) => migrate(tx)),
      async ping() {
        await client.query('select');
      },
      async close() {
        clearInterval(timer);
        await maintaining;
        await client.close();
        unlock();
      },
    };
  } catch (error) {
    unlock();
    throw error;
  }
}

/**
 * Takes a file lock, since PGlite would let two processes open one folder and lose data. The
 * operating system releases it however the process ends. Returns a function that unlocks.
 */
export async function lockFolder(dataDir: string): Promise<() => void> {
  await makeFolder(dataDir, 0o700);
  const descriptor = openSync(join(dataDir, 'database.lock'), 'a');
  if (!locks.tryLock(descriptor)) {
    closeSync(descriptor);
    throw new Error(
      `Another vetportal process is using ${dataDir}. Stop it, or set another DATA_DIR.`,
    );
  }
  return () => {
    closeSync(descriptor);
  };
}

// Built in a temporary folder and renamed, so that a killed first start leaves no partial database.
async function createDatabaseFolder(folder: string, fsync: boolean): Promise<void> {
  const tempFolder = `${folder}.new`;
  await rm(tempFolder, { recursive: true, force: true });
  const client = await startEngine(tempFolder, { fsync: false });
  await client.close();
  if (fsync) await flushTree(tempFolder);
  await rename(tempFolder, folder);
  await flushFolder(dirname(folder));
}
