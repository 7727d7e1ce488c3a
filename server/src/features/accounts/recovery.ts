import { eq } from 'drizzle-orm';
import type { Db } from '../../platform/db/database';
import { found } from '../../platform/errors';
import type { Platform } from '../../platform/platform';
import { resetLimits, spend } from '../../platform/rate-limits/rate-limits';
import { codesTriedFrom, wrongPasswordsFor } from './allowances';
import { redeemCode } from './codes';
import { hashPassword } from './hashing';
import { replacePassword } from './passwords';
import { accounts } from './tables';

/** Hashes the password that a recovery is to set, if the rate limit allows. */
export async function prepareRecovery(
  { db, clock }: Platform,
  password: string,
  ip: string,
): Promise<string> {
  await spend(db, clock.now(), [codesTriedFrom(ip)], 'Too many OTPs have been tried.');
  return hashPassword(password);
}

/** Sets the password of the account whose recovery code was verified. */
export async function finishRecovery(
  tx: Db,
  platform: Platform,
  { authId, passwordHash, ip }: { authId: string; passwordHash: string; ip: string },
): Promise<void> {
  const { email } = await redeemCode(tx, 'recovery', authId, platform.clock.now());
  const owners = await tx.select().from(accounts).where(eq(accounts.email, email));
  await replacePassword(tx, platform, found(owners, 'account'), passwordHash);
  // Whoever has the mailbox need not wait out a stranger's wrong guesses.
  await resetLimits(tx, wrongPasswordsFor({ email, ip }));
}
