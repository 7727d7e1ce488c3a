import { getTableName, sql } from 'drizzle-orm';
import { accounts } from '../features/accounts';
import { putMailingsOnHold } from '../features/bulk-mail';
import type { PendingJob } from '../platform/backup/pending-jobs';
import { verifyBackup, restoreBackup } from '../platform/backup/restore';
import { listPortalTables } from '../platform/backup/tables';
import type { Db } from '../platform/db/database';
import { readMigrations, loadSchemaVersion } from '../platform/db/migrations';
import { defineJob } from '../platform/jobs/jobs';
import { createLog } from '../platform/log';
import { unsentMail } from '../platform/mail/tables';
import { connectDatabase, openStorage, serverApplicationName } from '../platform/platform';
import { readSettings, type Settings } from '../platform/settings';
import { openPortal } from '../portal';
import { explainFolderInUse } from './folder-in-use';

export async function restore(path: string, settings = readSettings(process.env)): Promise<void> {
  const backup = await verifyBackup(path);
  const storage = await openStorage(settings);
  const database = await connectDatabase(settings, createLog('silent'), 'vetportal restore').catch(
    explainFolderInUse(settings, 'Stop it first.'),
  );
  const { rows, files } = await restoreBackup(
    database,
    storage,
    backup,
    assertPortalIsEmpty,
  ).finally(() => database.close());
  console.log(`Restored ${rows} rows and ${files} files, as they were at ${backup.madeAt}.`);

  const { unsentCount, mailingCount } = await runOverdueJobs(settings, backup.jobs);
  if (unsentCount > 0) {
    console.log(
      `E-mails on hold: ${unsentCount}. An admin can send them from Management, Failed Mail.`,
    );
  }
  if (mailingCount > 0) {
    console.log(
      `Mailings on hold: ${mailingCount}. An admin can resume them from Management, Announcements.`,
    );
  }
}

/** A portal with no accounts counts as empty, since only an account can create content. */
async function assertPortalIsEmpty(tx: Db): Promise<void> {
  const tables = await listPortalTables(tx);
  const version = await loadSchemaVersion(tx);
  if (version === 0 && tables.length > 0) {
    throw new Error(`This database has a table ${tables[0]} that is not a portal's. Use another.`);
  }
  if (tables.includes(getTableName(accounts)) && (await tx.$count(accounts)) > 0) {
    throw new Error('This portal already has data. Restore into a new database or DATA_DIR.');
  }
  if (version > readMigrations().length) {
    throw new Error('A newer Vet Portal has migrated this database. Restore with that one.');
  }
  const { rows: portalConnections } = await tx.execute(sql`
    select from pg_stat_activity
    where datname = current_database() and application_name = ${serverApplicationName}`);
  if (portalConnections.length > 0)
    throw new Error('A portal is running on this database. Stop it first.');
}

/**
 * Runs the jobs that were queued at the backup or have fallen due since, such as reminders. The
 * original portal may have run them too, so their emails are stored for an admin instead of being
 * sent. Returns how many emails and mailings are on hold.
 */
async function runOverdueJobs(
  settings: Settings,
  pending: PendingJob[] = [],
): Promise<{ unsentCount: number; mailingCount: number }> {
  const portal = await openPortal(settings, { runJobs: false, putMailOnHold: true });
  try {
    const { db, jobs } = portal.platform;
    for (const { name, data } of pending) await jobs.add(db, defineJob(name), data);
    await jobs.drain({ includeScheduled: true });
    return { unsentCount: await db.$count(unsentMail), mailingCount: await putMailingsOnHold(db) };
  } finally {
    await portal.close();
  }
}
