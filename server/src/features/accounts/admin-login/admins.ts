import { dayjs } from '@vetportal/contract/dayjs';
import { eq, sql } from 'drizzle-orm';
import type { Db } from '../../../platform/db/database';
import { only } from '../../../platform/db/rows';
import { ConflictError, ValidationError } from '../../../platform/errors';
import type { Platform } from '../../../platform/platform';
import type { Client } from '../login/clients';
import type { Decided } from '../users/decisions';
import { invitationLetter } from '../letters';
import { logInClient } from '../login/logins';
import { hashPassword } from '../passwords/hashes';
import { storePassword } from '../passwords/passwords';
import { accounts, tickets, type Account } from '../tables';
import { issueTicket, liveTicket } from '../tickets';

const invitationDays = 7;

const linkFor = ({ settings }: Platform, token: string) =>
  `${settings.publicUrl}/adminSetup?token=${token}`;

const hasAdmin = async (db: Db) => (await db.$count(accounts, eq(accounts.standing, 'admin'))) > 0;

/** Throws if the address belongs to a vet: a vet is never turned into an admin. */
async function adminWith(tx: Db, email: string, now: Date): Promise<Account & { isNew: boolean }> {
  const [created] = await tx
    .insert(accounts)
    .values({ email, standing: 'admin', createdAt: now })
    .onConflictDoNothing()
    .returning();
  const account =
    created ?? only(await tx.select().from(accounts).where(eq(accounts.email, email)));
  if (account.standing !== 'admin') {
    throw new ConflictError(`${email} belongs to a vet. Use another address.`, { field: 'email' });
  }
  return { ...account, isNew: Boolean(created) };
}

/** Creates an admin, or sets that admin's password. `email` must be trimmed and in lower case. */
export async function addAdmin(
  db: Db,
  { email, password, now }: { email: string; password?: string; now: Date },
): Promise<{ id: number; isNew: boolean }> {
  const passwordHash = password && (await hashPassword(password));
  return db.transaction(async (tx) => {
    const admin = await adminWith(tx, email, now);
    if (passwordHash) await storePassword(tx, admin, passwordHash);
    return { id: admin.id, isNew: admin.isNew };
  });
}

/**
 * Creates an admin and emails the invitation. An admin who has no password yet can be invited
 * again. Any other address that has an account gets a 409 on the field `email`.
 */
export async function inviteAdmin(tx: Db, platform: Platform, address: string): Promise<Decided> {
  const { clock, mail, settings } = platform;
  const email = address.trim().toLowerCase();
  const { id, name, isNew, passwordHash } = await adminWith(tx, email, clock.now());
  if (!isNew && (passwordHash || settings.oidc)) {
    throw new ConflictError(`${email} is already an admin.`, { field: 'email' });
  }

  let link;
  if (!settings.oidc) {
    const expiresAt = dayjs.utc(clock.now()).add(invitationDays, 'day').toDate();
    const token = await issueTicket(tx, { purpose: 'invitation', accountId: id, expiresAt });
    link = { url: linkFor(platform, token), days: invitationDays };
  }
  await mail.queue(tx, invitationLetter(email, settings, link));
  return { id, email, name };
}

/** Issues a link, valid for a day, that creates the first admin. Null once an admin exists. */
export async function firstAdminLink(platform: Platform): Promise<string | null> {
  const { db, clock } = platform;
  if (await hasAdmin(db)) return null;
  const expiresAt = dayjs.utc(clock.now()).add(1, 'day').toDate();
  return linkFor(platform, await issueTicket(db, { purpose: 'first-admin', expiresAt }));
}

/** Returns the invited address, or null for a first-admin link. Throws if the link is invalid. */
export async function addressOfLink(db: Db, token: string, now: Date): Promise<string | null> {
  const [link] = await db
    .select({ email: accounts.email })
    .from(tickets)
    .leftJoin(accounts, eq(accounts.id, tickets.accountId))
    .where(liveTicket(token, ['first-admin', 'invitation'], now));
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
  const invited = await addressOfLink(tx, token, now);
  const admin = await adminWith(tx, invited ?? email, now);
  if (name) await tx.update(accounts).set({ name }).where(eq(accounts.id, admin.id));
  await tx.delete(tickets).where(liveTicket(token, ['first-admin', 'invitation'], now));
  await audit(tx, admin, invited ? 'Accepted invitation' : 'Became first admin', admin.email);
  if (!passwordHash) return null;
  await storePassword(tx, admin, passwordHash);
  return logInClient(tx, platform, client, { ...admin, passwordHash }, 'link');
}
