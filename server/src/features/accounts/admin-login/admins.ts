import { dayjs } from '@vetportal/contract/dayjs';
import { eq, sql } from 'drizzle-orm';
import type { Db } from '../../../platform/db/database';
import { expectOne } from '../../../platform/db/rows';
import { ConflictError, ValidationError } from '../../../platform/errors';
import type { Platform } from '../../../platform/platform';
import type { Client } from '../login/clients';
import type { AffectedUser } from '../users/decisions';
import { invitationEmail } from '../emails';
import { logInClient } from '../login/logins';
import { hashPassword } from '../passwords/hashes';
import { storePassword } from '../passwords/passwords';
import { toAdminRole, type AdminRole } from '../roles';
import { accounts, oneTimeTokens, type Account } from '../tables';
import { issueOneTimeToken, matchesValidToken } from '../one-time-tokens';

const invitationDays = 7;

const getSetupUrl = ({ settings }: Platform, token: string) =>
  `${settings.publicUrl}/adminSetup?token=${token}`;

const hasAdmin = async (db: Db) => (await db.$count(accounts, eq(accounts.status, 'admin'))) > 0;

/** Throws if the address belongs to a vet: a vet is never turned into an admin. */
async function findOrCreateAdmin(
  tx: Db,
  email: string,
  now: Date,
  access = toAdminRole('master'),
): Promise<Account & { isNew: boolean }> {
  const [created] = await tx
    .insert(accounts)
    .values({ email, status: 'admin', ...access, createdAt: now })
    .onConflictDoNothing()
    .returning();
  const account =
    created ?? expectOne(await tx.select().from(accounts).where(eq(accounts.email, email)));
  if (account.status !== 'admin') {
    throw new ConflictError(`${email} belongs to a vet. Use another address.`, { field: 'email' });
  }
  return { ...account, isNew: Boolean(created) };
}

/** Creates an admin, or sets that admin's password. `email` must be trimmed and in lower case. */
export async function addAdmin(
  db: Db,
  {
    email,
    password,
    now,
    access,
  }: { email: string; password?: string; now: Date; access?: AdminRole },
): Promise<{ id: number; isNew: boolean }> {
  const passwordHash = password && (await hashPassword(password));
  return db.transaction(async (tx) => {
    const admin = await findOrCreateAdmin(tx, email, now, access);
    if (passwordHash) await storePassword(tx, admin, passwordHash);
    return { id: admin.id, isNew: admin.isNew };
  });
}

/**
 * Creates an admin and emails the invitation. An admin who has no password yet can be invited
 * again. Any other address that has an account gets a 409 on the field `email`.
 */
export async function inviteAdmin(
  tx: Db,
  platform: Platform,
  address: string,
  access?: AdminRole,
): Promise<AffectedUser> {
  const { clock, mail, settings } = platform;
  const email = address.trim().toLowerCase();
  const { id, name, isNew, passwordHash } = await findOrCreateAdmin(tx, email, clock.now(), access);
  if (!isNew && (passwordHash || settings.oidc)) {
    throw new ConflictError(`${email} is already an admin.`, { field: 'email' });
  }

  let link;
  if (!settings.oidc) {
    const expiresAt = dayjs.utc(clock.now()).add(invitationDays, 'day').toDate();
    const token = await issueOneTimeToken(tx, { purpose: 'invitation', accountId: id, expiresAt });
    link = { url: getSetupUrl(platform, token), days: invitationDays };
  }
  await mail.queue(tx, invitationEmail(email, settings, link));
  return { id, email, name };
}

/** Issues a link, valid for a day, that creates the first admin. Null once an admin exists. */
export async function issueFirstAdminLink(platform: Platform): Promise<string | null> {
  const { db, clock } = platform;
  if (await hasAdmin(db)) return null;
  const expiresAt = dayjs.utc(clock.now()).add(1, 'day').toDate();
  return getSetupUrl(platform, await issueOneTimeToken(db, { purpose: 'first-admin', expiresAt }));
}

/** Returns the invited address, or null for a first-admin link. Throws if the link is invalid. */
export async function requireAdminLinkEmail(
  db: Db,
  token: string,
  now: Date,
): Promise<string | null> {
  const [link] = await db
    .select({ email: accounts.email })
    .from(oneTimeTokens)
    .leftJoin(accounts, eq(accounts.id, oneTimeTokens.accountId))
    .where(matchesValidToken(token, ['first-admin', 'invitation'], now));
  if (!link || (!link.email && (await hasAdmin(db)))) {
    throw new ValidationError('This link has expired, or has already been used.');
  }
  return link.email;
}

/** Returns a login token, unless there is no password because admins use single sign-on. */
export async function redeemAdminLink(
  tx: Db,
  platform: Platform,
  client: Client,
  {
    token,
    name,
    email,
    passwordHash,
  }: { token: string; name: string; email: string; passwordHash?: string },
): Promise<string | null> {
  const { clock, audit } = platform;
  const now = clock.now();
  // Each process prints its own first-admin link. The lock ensures that only one is redeemed.
  await tx.execute(sql`select pg_advisory_xact_lock(hashtext('admin-link'))`);
  const invitedEmail = await requireAdminLinkEmail(tx, token, now);
  const admin = await findOrCreateAdmin(tx, invitedEmail ?? email, now);
  if (name) await tx.update(accounts).set({ name }).where(eq(accounts.id, admin.id));
  await tx
    .delete(oneTimeTokens)
    .where(matchesValidToken(token, ['first-admin', 'invitation'], now));
  await audit(tx, admin, invitedEmail ? 'Accepted invitation' : 'Became first admin', admin.email);
  if (!passwordHash) return null;
  await storePassword(tx, admin, passwordHash);
  return logInClient(tx, platform, client, { ...admin, passwordHash }, 'link');
}
