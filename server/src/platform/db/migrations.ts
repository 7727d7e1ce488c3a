import { sql } from 'drizzle-orm';
import { readMigrationFiles, type MigrationMeta } from 'drizzle-orm/migrator';
import { migrationsFolder, type Db } from './database';

// Drizzle's own migrator can neither stop at an earlier version nor join a transaction, and a
// restore needs both. This keeps the same journal, so either can follow the other.
const journal = sql`drizzle.__drizzle_migrations`;

/** The migrations of this release, oldest first. */
export const knownMigrations = (): MigrationMeta[] => readMigrationFiles({ migrationsFolder });

/** The database's schema version: the number of migrations applied. */
export async function schemaVersion(db: Db): Promise<number> {
  const { rows } = await db.execute(sql`
    select from pg_tables where schemaname = 'drizzle' and tablename = '__drizzle_migrations'`);
  return rows.length === 0 ? 0 : db.$count(journal);
}

/** Within `tx`, applies pending migrations up to `version`, or all of them. */
export async function migrate(tx: Db, version?: number): Promise<void> {
  const applied = await schemaVersion(tx);
  if (applied === 0) {
    await tx.execute(sql`create schema if not exists drizzle`);
    await tx.execute(sql`
      create table if not exists ${journal} (
        id serial primary key, hash text not null, created_at bigint)`);
  }
  for (const migration of knownMigrations().slice(applied, version)) {
    for (const statement of migration.sql) await tx.execute(sql.raw(statement));
    await tx.execute(sql`
      insert into ${journal} (hash, created_at)
      values (${migration.hash}, ${migration.folderMillis})`);
  }
}

type Kind = 'table' | 'view' | 'function' | 'type' | 'sequence';

/**
 * The names of the objects of one kind that the migrations create. The database may have others.
 */
export function namesMade(kind: Kind): string[] {
  const making = new RegExp(
    `create (?:or replace |unlogged )?${kind} (?:if not exists )?(?:"?public"?\\.)?"?(\\w+)`,
    'gi',
  );
  const text = knownMigrations()
    .flatMap((migration) => migration.sql)
    .join('\n');
  return [...new Set([...text.matchAll(making)].map(([, name = '']) => name))];
}

/** Within `tx`, drops everything that the migrations created, with its data. */
export async function unmigrate(tx: Db): Promise<void> {
  for (const kind of ['view', 'table', 'function', 'type', 'sequence'] as const) {
    for (const name of namesMade(kind)) {
      await tx.execute(sql`drop ${sql.raw(kind)} if exists ${sql.identifier(name)} cascade`);
    }
  }
  await tx.execute(sql`drop table if exists ${journal}`);
}
