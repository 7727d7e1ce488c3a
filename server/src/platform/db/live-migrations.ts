// Migrates a PostgreSQL database from which the previous release is still serving. A table stays
// locked until its transaction ends, so slow statements are kept out of those that lock many.
import { setTimeout as pause } from 'node:timers/promises';
import { sql } from 'drizzle-orm';
import type { MigrationMeta } from 'drizzle-orm/migrator';
import type { Log } from '../log';
import type { Db } from './database';
import { createDeferredSteps, runOrDefer } from './deferred-steps';
import { loadSchemaVersion, migrate, readMigrations, recordMigration } from './migrations';
import { isLockConflict } from './rows';

const updatesRows = (migration: MigrationMeta) =>
  migration.sql.some((statement) => /^update\b/i.test(statement.replace(/--.*/g, '').trim()));

/** A migration that updates rows has a transaction to itself. Those in between share one. */
export function groupMigrations(migrations: MigrationMeta[]): MigrationMeta[][] {
  const groups: MigrationMeta[][] = [];
  for (const migration of migrations) {
    const last = groups.at(-1);
    if (last && ![...last, migration].some(updatesRows)) last.push(migration);
    else groups.push([migration]);
  }
  return groups;
}

export async function retryOnLockConflict(log: Log, work: () => Promise<void>): Promise<void> {
  for (;;) {
    try {
      return await work();
    } catch (error) {
      if (!isLockConflict(error)) throw error;
      log.warn('The migration waits for a long transaction to end, such as a backup');
      await pause(2000);
    }
  }
}

/** Applies the pending migrations up to `version`, or all. `runDeferredSteps` must follow. */
export async function migrateWhileServing(db: Db, log: Log, version?: number): Promise<void> {
  const applied = await loadSchemaVersion(db);
  if (applied === 0) return db.transaction((tx) => migrate(tx, version));

  for (const group of groupMigrations(readMigrations().slice(applied, version))) {
    await retryOnLockConflict(log, () =>
      db.transaction(async (tx) => {
        // While it waits for a table, other queries queue behind it. So it soon gives way, before
        // PostgreSQL would look for a deadlock.
        await tx.execute(sql`set local lock_timeout = '500ms'`);
        await createDeferredSteps(tx);
        for (const migration of group) {
          for (const statement of migration.sql) await runOrDefer(tx, statement);
          await recordMigration(tx, migration);
        }
      }),
    );
  }
}
