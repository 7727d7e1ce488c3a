import { and, eq } from 'drizzle-orm';
import pLimit from 'p-limit';
import type { Db } from '../../platform/db/database';
import { UnauthorizedError, ValidationError } from '../../platform/errors';
import type { Platform } from '../../platform/platform';
import { refund, resetLimits, spend } from '../../platform/rate-limits/rate-limits';
import type { Settings } from '../../platform/settings';
import { wrongPasswordsFor, wrongPasswordsFrom, type Attempt } from './allowances';
import { hashPassword, isPasswordOf } from './hashing';
import { passwordChangedLetter } from './letters';
import { startLogin } from './logins';
import { accounts, logins, oneTimeCodes, tickets, type Account } from './tables';
import { newToken } from '../../platform/secrets/tokens';

/** With single sign-on, an admin has no other way in. */
export const usesPassword = ({ standing }: Account, { oidc }: Settings): boolean =>
  standing !== 'admin' || !oidc;

// A crowd from one address waits on one row of the rate limits, and would hold every connection.
const inTurn = pLimit(3);

let decoy: Promise<string> | undefined;

/** The account that this password opens, if any. Wrong guesses count towards the limits. */
const accountOpenedBy: typeof judge = (...guess) => inTurn(judge, ...guess);

async function judge(
  { db, clock, settings }: Platform,
  attempt: Attempt,
  password: string,
): Promise<Account | undefined> {
  const own = wrongPasswordsFor(attempt);
  const shared = wrongPasswordsFrom(attempt.ip);
  // Counted before it is judged, or guesses sent all at once would all be let through.
  await spend(db, clock.now(), [...own, shared], 'Too many wrong passwords.');

  const [account] = await db.select().from(accounts).where(eq(accounts.email, attempt.email));
  const stored = account && usesPassword(account, settings) ? account.passwordHash : null;
  // An unknown address takes as long as a known one.
  const against = stored ?? (await (decoy ??= hashPassword(newToken())));
  if (!(await isPasswordOf(against, password)) || !stored) return undefined;

  await resetLimits(db, own);
  await refund(db, [shared]);
  return account;
}

const invalidCredentials = () =>
  new UnauthorizedError('Invalid credentials', { code: 'invalid_credentials' });

export async function authenticate(
  platform: Platform,
  attempt: Attempt,
  password: string,
): Promise<Account> {
  const account = await accountOpenedBy(platform, attempt, password);
  if (!account) throw invalidCredentials();
  return account;
}

/** Logs in the account that `authenticate` gave, and returns the token. */
export async function logInWithPassword(tx: Db, account: Account, now: Date): Promise<string> {
  // A password change that came while this one was being checked must not leave a login behind.
  const unchanged = await tx
    .select({ id: accounts.id })
    .from(accounts)
    .where(and(eq(accounts.id, account.id), eq(accounts.passwordHash, account.passwordHash ?? '')))
    .for('share');
  if (unchanged.length === 0) throw invalidCredentials();
  return startLogin(tx, account.id, now);
}

/** For someone already logged in. It refuses with 400, because 401 would mean an ended login. */
export async function confirmPassword(
  platform: Platform,
  attempt: Attempt,
  { field, password }: { field: string; password: string },
): Promise<Account> {
  const account = await accountOpenedBy(platform, attempt, password);
  if (!account) throw new ValidationError('Incorrect password', { field });
  return account;
}

/** Also ends every login, and every code and link that could set another password. */
export async function storePassword(tx: Db, account: Account, passwordHash: string): Promise<void> {
  await tx.update(accounts).set({ passwordHash }).where(eq(accounts.id, account.id));
  await tx.delete(logins).where(eq(logins.accountId, account.id));
  await tx.delete(tickets).where(eq(tickets.accountId, account.id));
  await tx.delete(oneTimeCodes).where(eq(oneTimeCodes.email, account.email));
}

export async function replacePassword(
  tx: Db,
  { mail, settings }: Platform,
  account: Account,
  passwordHash: string,
): Promise<void> {
  await storePassword(tx, account, passwordHash);
  await mail.queue(tx, passwordChangedLetter(account, settings));
}
