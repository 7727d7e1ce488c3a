import type { Db } from '../../../platform/db/database';
import { ConflictError } from '../../../platform/errors';
import type { Platform } from '../../../platform/platform';
import { consume } from '../../../platform/rate-limits/rate-limits';
import { signUpsPerNetwork } from '../rate-limits';
import type { Client } from '../login/clients';
import { allowCode, type AllowedCode } from '../codes/send-code';
import { markCodeVerified, redeemCode, type CodeEntry } from '../codes/codes';
import { hashPassword } from '../passwords/hashes';
import { logInClient } from '../login/logins';
import { findAccountByEmail } from '../find-account';
import { canClaimBySignUp } from '../new-members/new-members';
import { validateNewPassword } from '../passwords/new-passwords';
import { storePassword } from '../passwords/passwords';
import { accounts, type Account } from '../tables';

/** The code to send, or null if the address is taken. `finishSignUp` creates the account. */
export async function allowSignUp(
  platform: Platform,
  client: Client,
  { email, password }: { email: string; password: string },
): Promise<AllowedCode | null> {
  const { db, clock } = platform;
  const limits = [signUpsPerNetwork(client.request.ip)];
  await consume(db, clock.now(), limits, 'Too many sign-ups from this network.');
  const account = await findAccountByEmail(db, email);
  if (account && !canClaimBySignUp(account)) return null;
  // Before `allowCode`, so that retrying with a better password does not hit the resend delay.
  await validateNewPassword(platform, client, { password, field: 'password', owner: { email } });
  const allowed = await allowCode(platform, client, { purpose: 'sign-up', email });
  return { ...allowed, passwordHash: await hashPassword(password) };
}

/** Creates an account that has no profile yet. */
export async function createVet(
  tx: Db,
  { email, passwordHash }: Pick<Account, 'email' | 'passwordHash'>,
  now: Date,
): Promise<Account> {
  const [account] = await tx
    .insert(accounts)
    .values({ email, passwordHash, status: 'incomplete', createdAt: now })
    .onConflictDoNothing()
    .returning();
  if (!account) throw new ConflictError('Account already exists. Please login');
  return account;
}

/** Creates or claims the account for a code that has passed `checkCode`, and logs it in. */
export async function finishSignUp(
  tx: Db,
  platform: Platform,
  client: Client,
  entry: CodeEntry,
): Promise<{ account: Account; token: string }> {
  const now = platform.clock.now();
  await markCodeVerified(tx, platform, client, 'sign-up', entry);
  const code = await redeemCode(tx, 'sign-up', entry.authId, now);
  const member = await findAccountByEmail(tx, code.email);
  const isClaimed = member && canClaimBySignUp(member);
  if (isClaimed && code.passwordHash) await storePassword(tx, member, code.passwordHash);
  const account = isClaimed
    ? { ...member, passwordHash: code.passwordHash }
    : await createVet(tx, code, now);
  return { account, token: await logInClient(tx, platform, client, account, 'sign-up') };
}
