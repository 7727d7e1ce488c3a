import { desc, eq, inArray } from 'drizzle-orm';
import type { Db } from '../../../platform/db/database';
import { accounts } from '../../accounts';
import { importedCredits, type ImportedCredit } from '../tables';
import type { PlannedCredit } from './plan-credits';

/** Returns how many it added. A vet who has been deleted since the rows were planned gets none. */
export async function storeCredits(
  tx: Db,
  rows: PlannedCredit[],
  importId: number,
): Promise<number> {
  const vetIds = rows.map(({ vet }) => vet.id);
  const vets = await tx
    .select({ id: accounts.id })
    .from(accounts)
    .where(inArray(accounts.id, vetIds))
    .for('key share');
  const remaining = new Set(vets.map(({ id }) => id));
  const values = rows
    .filter(({ vet }) => remaining.has(vet.id))
    .map(({ vet, title, provider, earnedOn, credit }) => ({
      accountId: vet.id,
      importId,
      title,
      provider,
      earnedOn,
      credit,
    }));
  if (values.length === 0) return 0;
  const added = await tx
    .insert(importedCredits)
    .values(values)
    .onConflictDoNothing()
    .returning({ id: importedCredits.id });
  return added.length;
}

/** Newest first. */
export function loadImportedCredits(db: Db, accountId: number): Promise<ImportedCredit[]> {
  return db
    .select()
    .from(importedCredits)
    .where(eq(importedCredits.accountId, accountId))
    .orderBy(desc(importedCredits.earnedOn), desc(importedCredits.id));
}
