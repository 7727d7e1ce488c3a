import { and, eq, sql, type SQL } from 'drizzle-orm';
import type { Db } from '../../../platform/db/database';
import type { Platform } from '../../../platform/platform';
import { resetLimits } from '../../../platform/rate-limits/rate-limits';
import { wrongAppCodes, wrongAuthenticatorRecoveryCodes } from '../rate-limits';
import { accounts, type Account } from '../tables';
import { authenticatorOffEmail } from './emails';
import { authenticatorPolicy, authenticators } from './tables';

export type Authenticator = typeof authenticators.$inferSelect;

/** For a select from `accounts`. */
export const hasAuthenticatorSql: SQL<boolean> = sql`(${accounts.id} in (select account_id from ${authenticators}))`;

/** For a select from `accounts`. Under single sign-on, ignore it. */
export const lacksRequiredAuthenticatorSql: SQL<boolean> = sql`(${eq(accounts.status, 'admin')}
  and exists (select from ${authenticatorPolicy} where is_required) and not ${hasAuthenticatorSql})`;

export async function findAuthenticator(
  db: Db,
  accountId: number,
): Promise<Authenticator | undefined> {
  const [row] = await db
    .select()
    .from(authenticators)
    .where(eq(authenticators.accountId, accountId));
  return row;
}

export async function findAdminWithAuthenticator(
  db: Db,
  email: string,
): Promise<Account | undefined> {
  const [admin] = await db
    .select()
    .from(accounts)
    .where(and(eq(accounts.email, email), hasAuthenticatorSql));
  return admin;
}

export async function hasMasterWithAuthenticator(db: Db): Promise<boolean> {
  return (await db.$count(accounts, and(eq(accounts.role, 'master'), hasAuthenticatorSql))) > 0;
}

/** Whether this is an admin who has no permissions until they set up an app. */
export async function lacksRequiredAuthenticator(
  { db, settings }: Pick<Platform, 'db' | 'settings'>,
  { id, status }: Pick<Account, 'id' | 'status'>,
): Promise<boolean> {
  if (status !== 'admin' || settings.oidc) return false;
  return (await db.$count(accounts, and(eq(accounts.id, id), lacksRequiredAuthenticatorSql))) > 0;
}

/** Removes an admin's app, audits that and tells them. Returns whether they had one. */
export async function removeAuthenticator(
  tx: Db,
  { mail, audit, settings }: Pick<Platform, 'mail' | 'audit' | 'settings'>,
  admin: Pick<Account, 'id' | 'email' | 'name'>,
  actor: { email: string },
): Promise<boolean> {
  const removed = await tx
    .delete(authenticators)
    .where(eq(authenticators.accountId, admin.id))
    .returning({ id: authenticators.accountId });
  if (removed.length === 0) return false;
  await resetLimits(tx, [...wrongAppCodes(admin.id), wrongAuthenticatorRecoveryCodes(admin.id)]);
  await audit(tx, actor, 'Turned off authenticator app', admin.email);
  await mail.queue(tx, authenticatorOffEmail(admin, settings));
  return true;
}
