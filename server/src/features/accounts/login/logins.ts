import { dayjs } from '@vetportal/contract/dayjs';
import { and, eq, gt, sql } from 'drizzle-orm';
import type { Db } from '../../../platform/db/database';
import { prepareQuery } from '../../../platform/db/prepared';
import type { Caller } from '../../../platform/http/access';
import type { Platform } from '../../../platform/platform';
import { hashToken, createToken } from '../../../platform/secrets/tokens';
import { lacksRequiredAuthenticatorSql } from '../authenticator/authenticators';
import { redeemSecondFactor, type CountedCode } from '../authenticator/second-factor';
import { rememberClient, type Client } from './clients';
import { describeDevice } from './device';
import { assertNotSuspended } from './suspension';
import { resetRecoveryGuesses } from '../codes/recovery-guesses';
import { isNewMember } from '../new-members/new-members';
import { getAdminAccess } from '../roles';
import { logSecurityEvent } from '../security-log';
import { accounts, logins, type Account, type AccountStatus } from '../tables';

export const idleDays = 30;

const addDays = (time: Date, days: number) => dayjs.utc(time).add(days, 'day').toDate();

/** How many days a login lasts, however much it is used. */
const getMaxDays = (status: AccountStatus) => (status === 'admin' ? 7 : 180);

export const isTooOld = (login: { startedAt: Date; status: AccountStatus }, now: Date): boolean =>
  addDays(login.startedAt, getMaxDays(login.status)) <= now;

const audienceByStatus: Record<AccountStatus, Caller['audience']> = {
  incomplete: 'incomplete',
  pending: 'awaiting',
  rejected: 'awaiting',
  approved: 'vet',
  suspended: 'awaiting',
  admin: 'admin',
};

/** An imported member is approved, but must accept the terms before doing anything else. */
export const getAudience = (
  account: Pick<Account, 'status' | 'importedAt' | 'activatedAt'>,
): Caller['audience'] =>
  account.status === 'approved' && isNewMember(account)
    ? 'incomplete'
    : audienceByStatus[account.status];

/** Returns the new login's token. Only its hash is stored. */
export async function startLogin(
  db: Db,
  accountId: number,
  now: Date,
  device = '',
): Promise<string> {
  const token = createToken();
  await db.insert(logins).values({
    accountId,
    tokenHash: hashToken(token),
    device,
    startedAt: now,
    expiresAt: addDays(now, idleDays),
  });
  return token;
}

/**
 * Starts a login for an authenticated client, and logs the event. Every way in ends here, so this
 * is where a suspended account is refused, and where an admin's second factor is checked.
 */
export async function logInClient(
  tx: Db,
  platform: Platform,
  client: Client,
  account: Account,
  method: 'password' | 'single sign-on' | 'sign-up' | 'link',
  code?: CountedCode,
): Promise<string> {
  const { request } = client;
  await assertNotSuspended(tx, account.id);
  if (account.status === 'admin' && method !== 'single sign-on') {
    await redeemSecondFactor(tx, platform, client, account, code);
  }
  const device = describeDevice(request.headers['user-agent']);
  const token = await startLogin(tx, account.id, platform.clock.now(), device);
  await rememberClient(tx, platform, client, account);
  await resetRecoveryGuesses(tx, account.id);
  if (account.status === 'admin') {
    await platform.audit(tx, account, 'Logged in', `From ${request.ip}, by ${method}`);
  }
  logSecurityEvent(request, 'login', account.id, method);
  return token;
}

export async function endLogin(db: Db, token: string): Promise<void> {
  await db.delete(logins).where(eq(logins.tokenHash, hashToken(token)));
}

const findLogin = prepareQuery((db) => {
  const { id, email, name, country, status, role, adminCountries } = accounts;
  const account = { id, email, name, country, status, role, adminCountries };
  const { tokenHash, startedAt, expiresAt } = logins;
  return db
    .select({
      ...account,
      importedAt: accounts.importedAt,
      activatedAt: accounts.activatedAt,
      destination: accounts.destination,
      loginId: logins.id,
      startedAt,
      expiresAt,
      lacksApp: lacksRequiredAuthenticatorSql,
    })
    .from(logins)
    .innerJoin(accounts, eq(accounts.id, logins.accountId))
    .where(and(eq(tokenHash, sql.placeholder('hash')), gt(expiresAt, sql.placeholder('now'))));
});

/** Finds who a login token belongs to. Using a login renews it, with at most one write an hour. */
export const identifyCaller = (platform: Platform, token: string): Promise<Caller | null> =>
  loadCaller(platform, hashToken(token));

/** A download link ends with its login, and so at logout, a change of password and erasure. */
export async function identifyLinkOwner(platform: Platform, url: string): Promise<Caller | null> {
  const loginId = platform.downloadLinks.verify(url);
  if (loginId === undefined) return null;
  const [login] = await platform.db.select().from(logins).where(eq(logins.id, loginId));
  return login ? loadCaller(platform, login.tokenHash) : null;
}

async function loadCaller({ db, clock, settings }: Platform, hash: string): Promise<Caller | null> {
  const now = clock.now();
  const [row] = await findLogin(db, { hash, now: now.toISOString() });
  if (!row || row.status === 'suspended' || isTooOld(row, now)) return null;

  const expiresAt = addDays(now, idleDays);
  if (dayjs.utc(expiresAt).diff(row.expiresAt, 'hour') >= 1) {
    await db.update(logins).set({ expiresAt }).where(eq(logins.id, row.loginId));
  }
  const access = getAdminAccess(row, row.lacksApp && !settings.oidc);
  return Object.assign(row, access, { audience: getAudience(row) });
}
