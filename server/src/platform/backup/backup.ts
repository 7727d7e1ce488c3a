import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { getTableName, not, sql, type SQL } from 'drizzle-orm';
import type { Database, Db } from '../db/database';
import { hasDeferredRowChanges } from '../db/deferred-steps';
import { readMigrations, loadSchemaVersion } from '../db/migrations';
import { loadUnusedFileCondition, toStorageKey, fileCleanupLock } from '../files/files';
import { files } from '../files/tables';
import { rateCounts } from '../rate-limits/tables';
import type { Storage } from '../storage/storage';
import { uploads } from '../uploads/tables';
import { writeArchive, type AddEntry } from './archive';
import {
  formatVersion,
  headerName,
  getObjectEntryName,
  getRowsEntryName,
  type BackupHeader,
} from './format';
import { readPendingJobs } from './pending-jobs';
import {
  fetchInBatches,
  readJsonLines,
  tableListSql,
  listPortalTables,
  readSequences,
} from './tables';

export interface BackupTotals {
  rows: number;
  files: number;
}

/** Tables of in-progress state, which is of no use to a restored portal. */
const transientTables: string[] = [getTableName(uploads), getTableName(rateCounts)];

/**
 * Writes a consistent snapshot of the rows, and every file that they refer to. It runs no
 * migration. `missing` lists files that storage had already lost; they do not fail the backup.
 */
export async function backUp(
  { db, withAdvisoryLock }: Database,
  storage: Storage,
  path: string,
): Promise<BackupTotals & { missing: string[] }> {
  const tables = await listPortalTables(db);
  if (tables.length === 0) throw new Error('There is no portal in this database.');

  async function writeEntries(tx: Db, add: AddEntry) {
    // The lock does not start the snapshot, and stops a migration from changing a table after it.
    await tx.execute(sql`lock table ${tableListSql(tables)} in access share mode`);
    await add(headerName, Buffer.from(JSON.stringify(await createHeader(tx, tables), null, 2)));
    const inUse = not(await loadUnusedFileCondition(tx, transientTables));
    const rows = await addRows(tx, tables, inUse, add);
    return { rows, ...(await addObjects(listStorageKeys(tx, inUse, storage), storage, add)) };
  }

  // Lock before taking the snapshot, so that clean-up cannot delete a file that it refers to.
  return withAdvisoryLock(fileCleanupLock, () =>
    writeArchive(path, (add) =>
      db.transaction((tx) => writeEntries(tx, add), {
        isolationLevel: 'repeatable read',
        accessMode: 'read only',
      }),
    ),
  );
}

async function createHeader(tx: Db, tables: string[]): Promise<BackupHeader> {
  const schema = await loadSchemaVersion(tx);
  if (schema > readMigrations().length) {
    throw new Error('A newer Vet Portal has migrated this database. Back it up with that one.');
  }
  if (await hasDeferredRowChanges(tx)) {
    throw new Error('An upgrade has not finished. Run this again once the portal has started.');
  }
  if ((await listPortalTables(tx)).length !== tables.length) {
    throw new Error('The database was migrated just as the backup began. Run it again.');
  }
  const sequences = await readSequences(tx, tables);
  const jobs = await readPendingJobs(tx);
  return { format: formatVersion, schema, madeAt: new Date().toISOString(), sequences, jobs };
}

async function addRows(tx: Db, tables: string[], inUse: SQL, add: AddEntry): Promise<number> {
  let rows = 0;
  for (const table of tables.filter((each) => !transientTables.includes(each))) {
    let part = 0;
    for await (const lines of readJsonLines(
      tx,
      table,
      table === getTableName(files) ? inUse : sql`true`,
    )) {
      await add(getRowsEntryName(table, ++part), await promisify(gzip)(`${lines.join('\n')}\n`));
      rows += lines.length;
    }
  }
  return rows;
}

async function* listStorageKeys(tx: Db, inUse: SQL, storage: Storage): AsyncGenerator<string> {
  const query = sql`select ${files.key} from ${files} where ${inUse}`;
  for await (const rows of fetchInBatches<{ key: string }>(tx, query)) {
    yield* rows.map(({ key }) => toStorageKey(key));
  }
  // Released files are stored before their rows, and never changed or removed.
  for (const prefix of ['modules/', 'source-maps/'])
    for await (const { key } of storage.list(prefix)) yield key;
}

async function addObjects(keys: AsyncIterable<string>, storage: Storage, add: AddEntry) {
  const result = { files: 0, missing: [] as string[] };
  for await (const key of keys) {
    const bytes = await storage.size(key);
    if (bytes === null) {
      result.missing.push(key);
    } else {
      await add(getObjectEntryName(key), { bytes, stream: await storage.read(key) });
      result.files++;
    }
  }
  return result;
}
