import { sql } from 'drizzle-orm';
import { readMigrationFiles, type MigrationMeta } from 'drizzle-orm/migrator';
import { migrationsFolder, type Db } from './database';
import { deferredSteps } from './deferred-steps';

// Drizzle's own migrator can neither stop at an earlier version nor join a transaction, and a
// restore needs both. This keeps the same journal, so either can follow the other.
const journal = sql`drizzle.__drizzle_migrations`;

/** The migrations of this release, oldest first. */
export const readMigrations = (): MigrationMeta[] => readMigrationFiles({ migrationsFolder });

/** The database's schema version: the number of migrations applied. */
export async function loadSchemaVersion(db: Db): Promise<number> {
  const { rows } = await db.execute(sql`
    select from pg_tables where schemaname = 'drizzle' and tablename = '__drizzle_migrations'`);
  return rows.length === 0 ? 0 : db.$count(journal);
}

/** Within `tx`, applies pending migrations up to `version`, or all of them. */
export async function migrate(tx: Db, version?: number): Promise<void> {
  const applied = await loadSchemaVersion(tx);
  if (applied === 0) {
    await tx.execute(sql`create schema if not exists drizzle`);
    await tx.execute(sql`
      create table if not exists ${journal} (
        id serial primary key, hash text not null, created_at bigint)`);
  }
  for (const migration of readMigrations().slice(applied, version)) {
    for (const statement of migration.sql) await tx.execute(sql.raw(statement));
    await recordMigration(tx, migration);
  }
}

export async function recordMigration(tx: Db, migration: MigrationMeta): Promise<void> {
  await tx.execute(sql`
    insert into ${journal} (hash, created_at)
    values (${migration.hash}, ${migration.folderMillis})`);
}

type ObjectKind = 'table' | 'view' | 'function' | 'type' | 'sequence';

/**
 * The names of the objects of one kind that the migrations create. The database may have others.
 */
export function listCreatedNames(kind: ObjectKind): string[] {
  const createPattern = new RegExp(
    `create (?:or replace |unlogged )?${kind} (?:if not exists )?(?:"?public"?\\.)?"?(\\w+)`,
    'gi',
  );
  const text = readMigrations()
    .flatMap((migration) => migration.sql)
    .join('\n');
  return [...new Set([...text.matchAll(createPattern)].map(([, name = '']) => name))];
}

/** Within `tx`, drops everything that the migrations created, with its data. */
export async function dropMigratedObjects(tx: Db): Promise<void> {
  for (const kind of ['view', 'table', 'function', 'type', 'sequence'] as const) {
    for (const name of listCreatedNames(kind)) {
      await tx.execute(sql`drop ${sql.raw(kind)} if exists ${sql.identifier(name)} cascade`);
    }
  }
  await tx.execute(sql`drop table if exists ${journal}, ${deferredSteps}`);
}
