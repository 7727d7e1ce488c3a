import { and, eq, or } from 'drizzle-orm';
import pLimit from 'p-limit';
import type { Db } from '../../../platform/db/database';
import { UnauthorizedError, ValidationError } from '../../../platform/errors';
import type { Caller } from '../../../platform/http/access';
import type { Platform } from '../../../platform/platform';
import { toNetworkKey } from '../../../platform/rate-limits/network';
import { refund, resetLimits, consume } from '../../../platform/rate-limits/rate-limits';
import { createToken } from '../../../platform/secrets/tokens';
import type { Settings } from '../../../platform/settings';
import type { CountedCode } from '../authenticator/second-factor';
import * as limits from '../rate-limits';
import {
  loadRateLimitSource,
  rememberClient,
  type Client,
  type RateLimitSource,
} from '../login/clients';
import { hashPassword, verifyPassword } from './hashes';
import { passwordChangedEmail } from '../emails';
import { logInClient } from '../login/logins';
import { assertNotSuspended } from '../login/suspension';
import { findAccountByEmail } from '../find-account';
import { logSecurityEvent, withLockoutLog } from '../security-log';
import {
  accounts,
  knownNetworks,
  logins,
  oneTimeCodes,
  oneTimeTokens,
  type Account,
} from '../tables';

/** With single sign-on, admins cannot log in by password. */
const usesPassword = ({ status }: Account, { oidc }: Settings) => status !== 'admin' || !oidc;

/** An admin without a password cannot use recovery, which would bypass the invitation's expiry. */
export const canRecoverPassword = (account: Account, settings: Settings): boolean =>
  usesPassword(account, settings) && (account.status !== 'admin' || !!account.passwordHash);

// Concurrent logins from one IP address all wait on one rate limit row, and would otherwise take
// every database connection.
const limitConcurrency = pLimit(3);

let dummyHash: Promise<string> | undefined;

interface PasswordAttempt {
  email: string;
  password: string;
  /** Set if it comes from someone who is already logged in. */
  loginId?: number;
}

/** The account, if the password is right. Wrong passwords count against the rate limits. */
const findAccountByPassword: typeof checkPasswordAttempt = (...attempt) =>
  limitConcurrency(checkPasswordAttempt, ...attempt);

async function checkPasswordAttempt(
  platform: Platform,
  client: Client,
  { email, password, loginId }: PasswordAttempt,
): Promise<Account | undefined> {
  const { db, clock, settings } = platform;
  const { request } = client;
  const account = await findAccountByEmail(db, email);
  const source: RateLimitSource = loginId
    ? { kind: 'login', id: `login ${loginId}` }
    : await loadRateLimitSource(platform, client, email, account);
  const sourceLimit = limits.wrongPasswordsPerSource(email, source);
  const strangersLimit = limits.wrongPasswordsFromStrangers(email);
  const networkLimit = limits.wrongPasswordsPerNetwork(request.ip);
  const sharedLimits = {
    'unknown-network': [strangersLimit, networkLimit],
    'known-network': [networkLimit],
    'known-browser': [],
    login: [],
  }[source.kind];
  // Count the attempt before verifying it, or concurrent guesses would bypass the limits.
  const rateLimitCheck = consume(
    db,
    clock.now(),
    [sourceLimit, ...sharedLimits],
    'Too many wrong passwords.',
  );
  await withLockoutLog(request, account?.id, rateLimitCheck);

  const storedHash = account && usesPassword(account, settings) ? account.passwordHash : null;
  // Verify against a dummy hash, so that an unknown address takes as long as a known one.
  const hashToVerify = storedHash ?? (await (dummyHash ??= hashPassword(createToken())));
  if (!(await verifyPassword(hashToVerify, password)) || !storedHash) {
    logSecurityEvent(request, loginId ? 'wrong_password' : 'login_failed', account?.id);
    return undefined;
  }

  await resetLimits(db, [sourceLimit]);
  await refund(db, sharedLimits);
  return account;
}

const createInvalidCredentialsError = () =>
  new UnauthorizedError('Invalid credentials', { code: 'invalid_credentials' });

export async function authenticate(
  platform: Platform,
  client: Client,
  attempt: Omit<PasswordAttempt, 'loginId'>,
): Promise<Account> {
  const account = await findAccountByPassword(platform, client, attempt);
  if (!account) throw createInvalidCredentialsError();
  return account;
}

/** Logs in the account that `authenticate` returned, and returns the token. */
export async function logInWithPassword(
  tx: Db,
  platform: Platform,
  client: Client,
  account: Account,
  code: CountedCode | undefined,
): Promise<string> {
  // If the password or the address changed while they were being verified, no login may be created.
  const unchanged = await tx
    .select({ id: accounts.id })
    .from(accounts)
    .where(
      and(
        eq(accounts.id, account.id),
        eq(accounts.email, account.email),
        eq(accounts.passwordHash, account.passwordHash ?? ''),
      ),
    )
    .for('share');
  if (unchanged.length === 0) throw createInvalidCredentialsError();
  return logInClient(tx, platform, client, account, 'password', code);
}

/** Checks a logged-in user's password. Throws a 400, because 401 would mean an expired login. */
export async function confirmPassword(
  platform: Platform,
  client: Client & { caller: Caller },
  { field, password }: { field: string; password: string },
): Promise<Account> {
  const { email, loginId } = client.caller;
  const account = await findAccountByPassword(platform, client, { email, password, loginId });
  if (!account) throw new ValidationError('Incorrect password', { field });
  return account;
}

/** Also ends every login, and every code and link that could set another password. */
export async function storePassword(tx: Db, account: Account, passwordHash: string): Promise<void> {
  const { id, email } = account;
  await tx.update(accounts).set({ passwordHash }).where(eq(accounts.id, id));
  await tx.delete(logins).where(eq(logins.accountId, id));
  await tx.delete(oneTimeTokens).where(eq(oneTimeTokens.accountId, id));
  await tx
    .delete(oneTimeCodes)
    .where(or(eq(oneTimeCodes.email, email), eq(oneTimeCodes.accountId, id)));
  // A known network may belong to an intruder who had the old password.
  await tx.delete(knownNetworks).where(eq(knownNetworks.accountId, id));
  await resetLimits(tx, [
    limits.wrongPasswordsFromStrangers(email),
    limits.codeRequestsFromStrangers('recovery', email),
  ]);
}

/** Stores the `passwordHash` that an account's owner has chosen, and notifies them by email. */
export async function replacePassword(
  tx: Db,
  platform: Platform,
  client: Client,
  account: Account & { passwordHash: string },
  event: 'password_reset' | 'password_changed',
): Promise<void> {
  const { mail, settings, audit } = platform;
  const { request } = client;
  await storePassword(tx, account, account.passwordHash);
  await assertNotSuspended(tx, account.id);
  // So that earlier wrong guesses, by anyone, do not lock the owner out.
  await rememberClient(tx, platform, client, account);
  await resetLimits(tx, [
    limits.wrongPasswordsPerSource(account.email, { id: toNetworkKey(request.ip) }),
  ]);
  await mail.queue(tx, passwordChangedEmail(account, settings));
  if (account.status === 'admin') {
    const action = event === 'password_reset' ? 'Reset password' : 'Changed password';
    await audit(tx, account, action, `From ${request.ip}`);
  }
  logSecurityEvent(request, event, account.id);
}
