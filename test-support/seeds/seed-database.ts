import { sql } from 'drizzle-orm';
import type { Db } from '@vetportal/server/src/platform/db/database';
import { buildSeedSql, type SeedSize } from './seed-sql';

type RunSql = (text: string) => Promise<unknown>;

/** Replaces all accounts and content of a test's portal with seed data. */
export async function seedDatabase(db: Db, size: SeedSize): Promise<void> {
  await db.execute(sql`truncate accounts, categories, files, audit_entries, unsent_mail cascade`);
  // Drizzle runs one statement at a time. PGlite's `exec` and pg's `query` accept several.
  const { $client: client } = db as unknown as { $client: { exec?: RunSql; query: RunSql } };
  await (client.exec?.(buildSeedSql(size)) ?? client.query(buildSeedSql(size)));
}
