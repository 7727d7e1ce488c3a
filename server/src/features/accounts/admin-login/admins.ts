import { dayjs } from '@vetportal/contract/dayjs';
import { eq } from 'drizzle-orm';
import type { Db } from '../../../platform/db/database';
import { ValidationError } from '../../../platform/errors';
import type { Platform } from '../../../platform/platform';
import { findOrCreateAdmin } from '../admins/add-admin';
import { getSetupUrl } from '../admins/invitations';
import { lockAdmins } from '../admins/lock-admins';
import { markInvitationAccepted } from '../admins/pending';
import type { Client } from '../login/clients';
import { logInClient } from '../login/logins';
import { storePassword } from '../passwords/passwords';
import { accounts, oneTimeTokens } from '../tables';
import { issueOneTimeToken, matchesValidToken } from '../one-time-tokens';

const hasAdmin = async (db: Db) => (await db.$count(accounts, eq(accounts.status, 'admin'))) > 0;

/** Issues a link, valid for a day, that creates the first admin. Null once an admin exists. */
export async function issueFirstAdminLink(platform: Platform): Promise<string | null> {
  const { db, clock, settings } = platform;
  if (await hasAdmin(db)) return null;
  const expiresAt = dayjs.utc(clock.now()).add(1, 'day').toDate();
  return getSetupUrl(settings, await issueOneTimeToken(db, { purpose: 'first-admin', expiresAt }));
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
  await lockAdmins(tx);
  const invitedEmail = await requireAdminLinkEmail(tx, token, now);
  const admin = await findOrCreateAdmin(tx, invitedEmail ?? email, now);
  if (name) await tx.update(accounts).set({ name }).where(eq(accounts.id, admin.id));
  await tx
    .delete(oneTimeTokens)
    .where(matchesValidToken(token, ['first-admin', 'invitation'], now));
  await markInvitationAccepted(tx, admin.id);
  await audit(tx, admin, invitedEmail ? 'Accepted invitation' : 'Became first admin', admin.email);
  if (!passwordHash) return null;
  await storePassword(tx, admin, passwordHash);
  return logInClient(tx, platform, client, { ...admin, passwordHash }, 'link');
}
