import { desc } from 'drizzle-orm';
import type { Db } from '../../platform/db/database';
import { ConflictError } from '../../platform/errors';
import { startingTerms } from './starting-terms';
import { privacyTerms } from './tables';

export type TermsVersion = typeof privacyTerms.$inferSelect;

export async function currentTerms(db: Db): Promise<TermsVersion> {
  const [latest] = await db
    .select()
    .from(privacyTerms)
    .orderBy(desc(privacyTerms.version))
    .limit(1);
  if (latest) return latest;
  // Stored at first use, so that a later release cannot reword what vets have agreed to.
  await db.insert(privacyTerms).values({ version: 1, text: startingTerms }).onConflictDoNothing();
  return currentTerms(db);
}

/** Adds the version after `edited`. Gives nothing when the current terms already say this. */
export async function reviseTerms(
  tx: Db,
  { edited, text, now }: { edited: number; text: string; now: Date },
): Promise<TermsVersion | undefined> {
  const current = await currentTerms(tx);
  if (current.text === text) return undefined;
  if (current.version === edited) {
    const [added] = await tx
      .insert(privacyTerms)
      .values({ version: edited + 1, text, publishedAt: now })
      .onConflictDoNothing()
      .returning();
    if (added || (await currentTerms(tx)).text === text) return added;
  }
  throw new ConflictError(
    'Another admin has changed the terms meanwhile. Copy your text, and reload to see theirs.',
  );
}
