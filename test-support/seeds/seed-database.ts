import { sql } from 'drizzle-orm';
import type { Db } from '@vetportal/server/src/platform/db/database';
import { crowdSql, type CrowdSize } from './seed-sql';

type Run = (text: string) => Promise<unknown>;

/** Replaces all accounts and content of a test's portal with seed data. */
export async function replaceWithCrowd(db: Db, size: CrowdSize): Promise<void> {
  await db.execute(sql`truncate accounts, categories, files, audit_entries, unsent_mail cascade`);
  // Drizzle runs one statement at a time. PGlite's `exec` and pg's `query` accept several.
  const { $client: client } = db as unknown as { $client: { exec?: Run; query: Run } };
  await (client.exec?.(crowdSql(size)) ?? client.query(crowdSql(size)));
}
