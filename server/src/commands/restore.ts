import { getTableName, sql } from 'drizzle-orm';
import { accounts } from '../features/accounts';
import type { PendingJob } from '../platform/backup/pending-jobs';
import { checkBackup, restoreInto } from '../platform/backup/restore';
import { portalTables } from '../platform/backup/tables';
import type { Db } from '../platform/db/database';
import { knownMigrations, schemaVersion } from '../platform/db/migrations';
import { defineJob } from '../platform/jobs/jobs';
import { createLog } from '../platform/log';
import { unsentMail } from '../platform/mail/tables';
import { connectDatabase, openStorage, servingName } from '../platform/platform';
import { readSettings, type Settings } from '../platform/settings';
import { openPortal } from '../portal';
import { explainFolderInUse } from './folder-in-use';

export async function restore(path: string, settings = readSettings(process.env)): Promise<void> {
  const backup = await checkBackup(path);
  const storage = await openStorage(settings);
  const database = await connectDatabase(settings, createLog('silent'), 'vetportal restore').catch(
    explainFolderInUse(settings, 'Stop it first.'),
  );
  const { rows, files } = await restoreInto(database, storage, backup, refuseUnlessEmpty).finally(
    () => database.close(),
  );
  console.log(`Restored ${rows} rows and ${files} files, as they were at ${backup.madeAt}.`);

  const held = await catchUp(settings, backup.jobs);
  if (held > 0) {
    console.log(`Letters held back: ${held}. An admin can send them from Management, Failed Mail.`);
  }
}

/** A portal with no accounts counts as empty, since only an account can create content. */
async function refuseUnlessEmpty(tx: Db): Promise<void> {
  const tables = await portalTables(tx);
  const version = await schemaVersion(tx);
  if (version === 0 && tables.length > 0) {
    throw new Error(`This database has a table ${tables[0]} that is not a portal's. Use another.`);
  }
  if (tables.includes(getTableName(accounts)) && (await tx.$count(accounts)) > 0) {
    throw new Error('This portal already has data. Restore into a new database or DATA_DIR.');
  }
  if (version > knownMigrations().length) {
    throw new Error('A newer Vet Portal has migrated this database. Restore with that one.');
  }
  const { rows: serving } = await tx.execute(sql`
    select from pg_stat_activity
    where datname = current_database() and application_name = ${servingName}`);
  if (serving.length > 0) throw new Error('A portal is running on this database. Stop it first.');
}

/**
 * Runs the jobs that were queued at the backup or have fallen due since, such as reminders. The
 * original portal may have run them too, so their emails are stored for an admin instead of being
 * sent. Returns the number of unsent emails.
 */
async function catchUp(settings: Settings, pending: PendingJob[] = []): Promise<number> {
  const portal = await openPortal(settings, { working: false, holdMail: true });
  try {
    const { db, jobs } = portal.platform;
    for (const { name, data } of pending) await jobs.add(db, defineJob(name), data);
    await jobs.drain({ chores: true });
    return await db.$count(unsentMail);
  } finally {
    await portal.close();
  }
}
