import { eq } from 'drizzle-orm';
import type { Db } from '../../platform/db/database';
import { ConflictError } from '../../platform/errors';
import type { Platform } from '../../platform/platform';
import { spend } from '../../platform/rate-limits/rate-limits';
import { signUpsFrom, type Attempt } from './allowances';
import { acceptCode, allowCode, redeemCode, type AllowedCode, type CodeEntry } from './codes';
import { startLogin } from './logins';
import { hashPassword } from './hashing';
import { accounts, type Account } from './tables';

/** The code to send, or null if the address has an account. None is made until the OTP is in. */
export async function allowSignUp(
  platform: Platform,
  attempt: Attempt,
  password: string,
): Promise<AllowedCode | null> {
  const { db, clock } = platform;
  await spend(db, clock.now(), [signUpsFrom(attempt.ip)], 'Too many sign-ups from this network.');
  if (await db.$count(accounts, eq(accounts.email, attempt.email))) return null;
  return allowCode(platform, {
    ...attempt,
    purpose: 'sign-up',
    passwordHash: () => hashPassword(password),
  });
}

/** Creates the account for a code that has passed `tryCode`, and logs it in. */
export async function finishSignUp(
  tx: Db,
  entry: Omit<CodeEntry, 'ip'>,
  now: Date,
): Promise<{ account: Account; token: string }> {
  await acceptCode(tx, 'sign-up', entry, now);
  const { email, passwordHash } = await redeemCode(tx, 'sign-up', entry.authId, now);
  const [account] = await tx
    .insert(accounts)
    .values({ email, passwordHash, standing: 'incomplete', createdAt: now })
    .onConflictDoNothing()
    .returning();
  if (!account) throw new ConflictError('Account already exists. Please login');
  return { account, token: await startLogin(tx, account.id, now) };
}
