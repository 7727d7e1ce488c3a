import { sql } from 'drizzle-orm';
import type { Db } from '@vetportal/server/src/platform/db/database';
import { crowdSql, type CrowdSize } from './seed-sql';

type Run = (text: string) => Promise<unknown>;

/** Replaces all the people and content of a test's portal. */
export async function replaceWithCrowd(db: Db, size: CrowdSize): Promise<void> {
  await db.execute(sql`truncate accounts, categories, files, audit_entries, unsent_mail cascade`);
  // Drizzle runs one statement at a time. PGlite takes several through `exec`, and pg through `query`.
  const { $client: client } = db as unknown as { $client: { exec?: Run; query: Run } };
  await (client.exec?.(crowdSql(size)) ?? client.query(crowdSql(size)));
}
