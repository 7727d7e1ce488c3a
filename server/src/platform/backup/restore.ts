import { buffer } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { gunzip } from 'node:zlib';
import { sql } from 'drizzle-orm';
import { schemaLock, type Database, type Db } from '../db/database';
import { migrate, unmigrate } from '../db/migrations';
import { heldBack } from '../mail/mail';
import { unsentMail } from '../mail/tables';
import type { Storage } from '../storage/storage';
import { checkArchive, readArchive } from './archive';
import type { Tally } from './backup';
import { headerName, keyIn, readHeader, tableIn, type Header } from './format';
import { insertLines, portalTables, replacingRows, setSequences } from './tables';

export interface CheckedBackup extends Header {
  path: string;
}

/** Reads the whole backup, and throws unless this release can restore all of it. */
export async function checkBackup(path: string): Promise<CheckedBackup> {
  const header = await readHeader(path);
  const names = await checkArchive(path);
  const stray = names.find((name) => name !== headerName && !tableIn(name) && !keyIn(name));
  if (stray) throw new Error(`${path} holds ${stray}, which no backup does.`);
  return { ...header, path };
}

/** Within `tx`, recreates the schema at the backup's version, and loads its rows and files. */
export async function load(tx: Db, storage: Storage, backup: CheckedBackup): Promise<Tally> {
  const tally = { rows: 0, files: 0 };
  await unmigrate(tx);
  await migrate(tx, backup.schema);
  await replacingRows(tx, async () => {
    const tables = await portalTables(tx);
    for await (const { name, ...content } of readArchive(backup.path)) {
      const [table, key] = [tableIn(name), keyIn(name)];
      if (table) {
        if (!tables.includes(table)) throw new Error(`The backup has an unknown table, ${table}.`);
        const text = await promisify(gunzip)(await buffer(content.stream));
        const lines = text.toString().split('\n').filter(Boolean);
        await insertLines(tx, table, lines);
        tally.rows += lines.length;
      } else if (key) {
        await storage.put(key, content);
        tally.files++;
      }
    }
  });
  await setSequences(tx, backup.sequences);
  return tally;
}

/**
 * Replaces the database's rows in one transaction, so a failed restore can be run again.
 * `assertEmpty` runs first, under the schema lock, which stops any portal from starting.
 */
export function restoreInto(
  { db, alone }: Database,
  storage: Storage,
  backup: CheckedBackup,
  refuseUnlessEmpty: (tx: Db) => Promise<void>,
): Promise<Tally> {
  return alone(schemaLock, () =>
    db.transaction(async (tx) => {
      await refuseUnlessEmpty(tx);
      const tally = await load(tx, storage, backup);
      await migrate(tx);
      await tx.update(unsentMail).set(heldBack);
      // Without statistics, the first queries on large tables would be planned as if on empty ones.
      for (const table of await portalTables(tx))
        await tx.execute(sql`analyze ${sql.identifier(table)}`);
      return tally;
    }),
  );
}
