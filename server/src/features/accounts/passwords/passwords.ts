import { and, eq } from 'drizzle-orm';
import pLimit from 'p-limit';
import type { Db } from '../../../platform/db/database';
import { UnauthorizedError, ValidationError } from '../../../platform/errors';
import type { Caller } from '../../../platform/http/access';
import type { Platform } from '../../../platform/platform';
import { networkOf } from '../../../platform/rate-limits/network';
import { refund, resetLimits, spend } from '../../../platform/rate-limits/rate-limits';
import { newToken } from '../../../platform/secrets/tokens';
import type { Settings } from '../../../platform/settings';
import * as limits from '../allowances';
import { loadSource, rememberClient, type Client, type Source } from '../login/clients';
import { hashPassword, isPasswordOf } from './hashes';
import { passwordChangedLetter } from '../letters';
import { logInClient } from '../login/logins';
import { findAccountByEmail } from '../lookup';
import { logSecurityEvent, withLockoutLog } from '../security-log';
import { accounts, knownNetworks, logins, oneTimeCodes, tickets, type Account } from '../tables';

/** With single sign-on, admins cannot log in by password. */
const usesPassword = ({ standing }: Account, { oidc }: Settings) => standing !== 'admin' || !oidc;

/** An admin without a password cannot use recovery, which would bypass the invitation's expiry. */
export const canRecoverPassword = (account: Account, settings: Settings): boolean =>
  usesPassword(account, settings) && (account.standing !== 'admin' || !!account.passwordHash);

// Concurrent logins from one IP address all wait on one rate limit row, and would otherwise take
// every database connection.
const inTurn = pLimit(3);

let decoy: Promise<string> | undefined;

interface Guess {
  email: string;
  password: string;
  /** Set if it comes from someone who is already logged in. */
  loginId?: number;
}

/** The account, if the password is right. Wrong passwords count against the rate limits. */
const accountOpenedBy: typeof judge = (...guess) => inTurn(judge, ...guess);

async function judge(
  platform: Platform,
  client: Client,
  { email, password, loginId }: Guess,
): Promise<Account | undefined> {
  const { db, clock, settings } = platform;
  const { request } = client;
  const account = await findAccountByEmail(db, email);
  const source: Source = loginId
    ? { kind: 'login', id: `login ${loginId}` }
    : await loadSource(platform, client, email, account);
  const own = limits.wrongPasswordsBy(email, source);
  const byStrangers = limits.wrongPasswordsByStrangers(email);
  const fromNetwork = limits.wrongPasswordsFrom(request.ip);
  const shared = {
    'unknown-network': [byStrangers, fromNetwork],
    'known-network': [fromNetwork],
    'known-browser': [],
    login: [],
  }[source.kind];
  // Count the attempt before verifying it, or concurrent guesses would bypass the limits.
  const counting = spend(db, clock.now(), [own, ...shared], 'Too many wrong passwords.');
  await withLockoutLog(request, account?.id, counting);

  const stored = account && usesPassword(account, settings) ? account.passwordHash : null;
  // Verify against a dummy hash, so that an unknown address takes as long as a known one.
  const against = stored ?? (await (decoy ??= hashPassword(newToken())));
  if (!(await isPasswordOf(against, password)) || !stored) {
    logSecurityEvent(request, loginId ? 'wrong_password' : 'login_failed', account?.id);
    return undefined;
  }

  await resetLimits(db, [own]);
  await refund(db, shared);
  return account;
}

const invalidCredentials = () =>
  new UnauthorizedError('Invalid credentials', { code: 'invalid_credentials' });

export async function authenticate(
  platform: Platform,
  client: Client,
  guess: Omit<Guess, 'loginId'>,
): Promise<Account> {
  const account = await accountOpenedBy(platform, client, guess);
  if (!account) throw invalidCredentials();
  return account;
}

/** Logs in the account that `authenticate` returned, and returns the token. */
export async function logInWithPassword(
  tx: Db,
  platform: Platform,
  client: Client,
  account: Account,
): Promise<string> {
  // If the password changed while the old one was being verified, no login may be created.
  const unchanged = await tx
    .select({ id: accounts.id })
    .from(accounts)
    .where(and(eq(accounts.id, account.id), eq(accounts.passwordHash, account.passwordHash ?? '')))
    .for('share');
  if (unchanged.length === 0) throw invalidCredentials();
  return logInClient(tx, platform, client, account, 'password');
}

/** Checks a logged-in user's password. Throws a 400, because 401 would mean an expired login. */
export async function confirmPassword(
  platform: Platform,
  client: Client & { caller: Caller },
  { field, password }: { field: string; password: string },
): Promise<Account> {
  const { email, loginId } = client.caller;
  const account = await accountOpenedBy(platform, client, { email, password, loginId });
  if (!account) throw new ValidationError('Incorrect password', { field });
  return account;
}

/** Also ends every login, and every code and link that could set another password. */
export async function storePassword(tx: Db, account: Account, passwordHash: string): Promise<void> {
  const { id, email } = account;
  await tx.update(accounts).set({ passwordHash }).where(eq(accounts.id, id));
  await tx.delete(logins).where(eq(logins.accountId, id));
  await tx.delete(tickets).where(eq(tickets.accountId, id));
  await tx.delete(oneTimeCodes).where(eq(oneTimeCodes.email, email));
  // A known network may belong to an intruder who had the old password.
  await tx.delete(knownNetworks).where(eq(knownNetworks.accountId, id));
  await resetLimits(tx, [
    limits.wrongPasswordsByStrangers(email),
    limits.codesAskedByStrangers('recovery', email),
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
  // So that earlier wrong guesses, by anyone, do not lock the owner out.
  await rememberClient(tx, platform, client, account);
  await resetLimits(tx, [limits.wrongPasswordsBy(account.email, { id: networkOf(request.ip) })]);
  await mail.queue(tx, passwordChangedLetter(account, settings));
  if (account.standing === 'admin') {
    const action = event === 'password_reset' ? 'Reset password' : 'Changed password';
    await audit(tx, account, action, `From ${request.ip}`);
  }
  logSecurityEvent(request, event, account.id);
}
