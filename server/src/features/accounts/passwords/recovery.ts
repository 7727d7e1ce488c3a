import { eq } from 'drizzle-orm';
import type { Db } from '../../../platform/db/database';
import { ValidationError } from '../../../platform/errors';
import type { Platform } from '../../../platform/platform';
import type { Client } from '../login/clients';
import { loadVerifiedCode, redeemCode, startAgain } from '../codes/codes';
import { hashPassword } from './hashes';
import { findAccountByEmail } from '../lookup';
import { validateNewPassword } from './new-passwords';
import { canRecoverPassword, replacePassword } from './passwords';
import { accounts, tickets, type Account } from '../tables';
import { liveTicket } from '../tickets';

// The token of a mailed link proves as much as a verified OTP, so it is taken as an authId.

/** The address that a recovery link is for, while it works. */
export async function findEmailOfLink(
  { db, clock }: Platform,
  token: string,
): Promise<string | undefined> {
  const [link] = await db
    .select({ email: accounts.email })
    .from(tickets)
    .innerJoin(accounts, eq(accounts.id, tickets.accountId))
    .where(liveTicket(token, ['recovery'], clock.now()));
  return link?.email;
}

/** The address whose mailbox the holder of `authId` has proved to have. */
export async function loadProvenEmail(platform: Platform, authId: string): Promise<string> {
  const linked = await findEmailOfLink(platform, authId);
  if (linked) return linked;
  return (await loadVerifiedCode(platform.db, 'recovery', authId, platform.clock.now())).email;
}

interface Recovery {
  account: Account;
  passwordHash: string;
}

/**
 * Checks and hashes the new password. Call it only once the mailbox is proved: which passwords are
 * refused would tell a stranger the owner's details.
 */
export async function prepareRecovery(
  platform: Platform,
  client: Client,
  email: string,
  password: string,
): Promise<Recovery> {
  const account = await findAccountByEmail(platform.db, email);
  if (!account || !canRecoverPassword(account, platform.settings)) {
    throw new ValidationError(startAgain);
  }
  await validateNewPassword(platform, client, { password, field: 'new_password', owner: account });
  return { account, passwordHash: await hashPassword(password) };
}

/** Spends the verified code or the link, and sets the password. */
export async function finishRecovery(
  tx: Db,
  platform: Platform,
  client: Client,
  { authId, account, passwordHash }: Recovery & { authId: string },
): Promise<void> {
  const now = platform.clock.now();
  const link = liveTicket(authId, ['recovery'], now);
  const usedLinks = await tx.delete(tickets).where(link).returning();
  if (usedLinks.length === 0) await redeemCode(tx, 'recovery', authId, now);
  await replacePassword(tx, platform, client, { ...account, passwordHash }, 'password_reset');
}
