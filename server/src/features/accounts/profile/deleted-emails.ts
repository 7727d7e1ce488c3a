import { sql } from 'drizzle-orm';
import type { Db } from '../../../platform/db/database';
import { hashToken } from '../../../platform/secrets/tokens';
import { deletedEmails } from '../tables';

export async function addDeletedEmails(tx: Db, addresses: string[]): Promise<void> {
  const rows = addresses.map((address) => ({ emailHash: hashToken(address) }));
  await tx.insert(deletedEmails).values(rows).onConflictDoNothing();
}

/** Those of `addresses` whose owners have deleted their own accounts. */
export async function findDeletedEmails(db: Db, addresses: string[]): Promise<Set<string>> {
  const byHash = new Map(addresses.map((address) => [hashToken(address), address]));
  const rows = await db
    .select()
    .from(deletedEmails)
    .where(sql`${deletedEmails.emailHash} = any(${sql.param([...byHash.keys()])}::text[])`);
  return new Set(rows.flatMap(({ emailHash }) => byHash.get(emailHash) ?? []));
}
