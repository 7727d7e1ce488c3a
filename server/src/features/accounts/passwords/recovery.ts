import { eq } from 'drizzle-orm';
import type { Db } from '../../../platform/db/database';
import { ValidationError } from '../../../platform/errors';
import type { Platform } from '../../../platform/platform';
import type { Client } from '../login/clients';
import { loadVerifiedCode, redeemCode, startAgainMessage } from '../codes/codes';
import { hashPassword } from './hashes';
import { findAccountByEmail } from '../find-account';
import { validateNewPassword } from './new-passwords';
import { canRecoverPassword, replacePassword } from './passwords';
import { accounts, oneTimeTokens, type Account } from '../tables';
import { matchesValidToken } from '../one-time-tokens';

// A recovery link's token proves as much as a verified OTP, so it is accepted as an authId.

/** The address that a recovery link is for, unless the link is used or expired. */
export async function findRecoveryLinkEmail(
  { db, clock }: Platform,
  token: string,
): Promise<string | undefined> {
  const [link] = await db
    .select({ email: accounts.email })
    .from(oneTimeTokens)
    .innerJoin(accounts, eq(accounts.id, oneTimeTokens.accountId))
    .where(matchesValidToken(token, ['recovery'], clock.now()));
  return link?.email;
}

/** The address that `authId` proves ownership of, by a link or a verified code. */
export async function loadVerifiedEmail(platform: Platform, authId: string): Promise<string> {
  const linkEmail = await findRecoveryLinkEmail(platform, authId);
  if (linkEmail) return linkEmail;
  return (await loadVerifiedCode(platform.db, 'recovery', authId, platform.clock.now())).email;
}

interface Recovery {
  account: Account;
  passwordHash: string;
}

/**
 * Validates and hashes the new password. Call it only after the address is verified: which
 * passwords are rejected would reveal the owner's details to an attacker.
 */
export async function prepareRecovery(
  platform: Platform,
  client: Client,
  email: string,
  password: string,
): Promise<Recovery> {
  const account = await findAccountByEmail(platform.db, email);
  if (!account || !canRecoverPassword(account, platform.settings)) {
    throw new ValidationError(startAgainMessage);
  }
  await validateNewPassword(platform, client, { password, field: 'new_password', owner: account });
  return { account, passwordHash: await hashPassword(password) };
}

/** Redeems the verified code or the link, and sets the password. */
export async function finishRecovery(
  tx: Db,
  platform: Platform,
  client: Client,
  { authId, account, passwordHash }: Recovery & { authId: string },
): Promise<void> {
  const now = platform.clock.now();
  const isThisLink = matchesValidToken(authId, ['recovery'], now);
  const usedLinks = await tx.delete(oneTimeTokens).where(isThisLink).returning();
  if (usedLinks.length === 0) await redeemCode(tx, 'recovery', authId, now);
  await replacePassword(tx, platform, client, { ...account, passwordHash }, 'password_reset');
}
