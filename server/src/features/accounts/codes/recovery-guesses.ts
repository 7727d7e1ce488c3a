import { and, eq, gt, sql } from 'drizzle-orm';
import type { Db } from '../../../platform/db/database';
import { accounts, recoveryGuesses } from '../tables';

/** After this many wrong recovery codes no code works, until the account's next login. */
export const maxRecoveryGuesses = 10;

/**
 * Counts a guess and returns the new count. Call it before comparing the code, so that concurrent
 * guesses cannot exceed the limit. An unknown address runs the same single statement and returns 0.
 */
export async function countRecoveryGuess(db: Db, email: string): Promise<number> {
  const firstGuess = db
    .select({ accountId: accounts.id, count: sql<number>`1`.as('count') })
    .from(accounts)
    .where(eq(accounts.email, email));
  const [row] = await db
    .insert(recoveryGuesses)
    .select(firstGuess)
    .onConflictDoUpdate({
      target: recoveryGuesses.accountId,
      set: { count: sql`${recoveryGuesses.count} + 1` },
    })
    .returning();
  return row?.count ?? 0;
}

/** Undoes the count for a guess that was right. */
export async function refundRecoveryGuess(db: Db, accountId: number): Promise<void> {
  await db
    .update(recoveryGuesses)
    .set({ count: sql`${recoveryGuesses.count} - 1` })
    .where(and(eq(recoveryGuesses.accountId, accountId), gt(recoveryGuesses.count, 0)));
}

export async function hasGuessesLeft(db: Db, accountId: number): Promise<boolean> {
  const [row] = await db
    .select()
    .from(recoveryGuesses)
    .where(eq(recoveryGuesses.accountId, accountId));
  return (row?.count ?? 0) < maxRecoveryGuesses;
}

export async function resetRecoveryGuesses(db: Db, accountId: number): Promise<void> {
  await db.delete(recoveryGuesses).where(eq(recoveryGuesses.accountId, accountId));
}
