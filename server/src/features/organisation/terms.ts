import { desc, eq } from 'drizzle-orm';
import type { Db } from '../../platform/db/database';
import { requireRevision } from '../../platform/db/revisions';
import { expectOne } from '../../platform/db/rows';
import { defaultTerms } from './default-terms';
import { privacyTerms } from './tables';

export type TermsVersion = typeof privacyTerms.$inferSelect;

export async function loadCurrentTerms(db: Db): Promise<TermsVersion> {
  const [latest] = await db
    .select()
    .from(privacyTerms)
    .orderBy(desc(privacyTerms.version))
    .limit(1);
  if (latest) return latest;
  // Stored at first use, so that a later release cannot reword what vets have agreed to.
  await db.insert(privacyTerms).values({ version: 1, text: defaultTerms }).onConflictDoNothing();
  return loadCurrentTerms(db);
}

/** Adds a version. Returns undefined if the current terms already have this text. */
export async function reviseTerms(
  tx: Db,
  { text, seenRevision, now }: { text: string; seenRevision?: number | null; now: Date },
): Promise<TermsVersion | undefined> {
  // Edits lock version 1, because the latest row changes. This read inserts version 1 if needed.
  await loadCurrentTerms(tx);
  await tx.select().from(privacyTerms).where(eq(privacyTerms.version, 1)).for('no key update');
  const current = await loadCurrentTerms(tx);
  if (current.text === text) return undefined;
  const message = 'Another admin changed the terms while you were editing them.';
  requireRevision(current.version, seenRevision, message);
  const added = { version: current.version + 1, text, publishedAt: now };
  return expectOne(await tx.insert(privacyTerms).values(added).returning());
}
