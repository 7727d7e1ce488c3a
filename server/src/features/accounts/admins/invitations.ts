import { dayjs } from '@vetportal/contract/dayjs';
import { describeRole } from '@vetportal/contract/management';
import { and, eq, inArray, type SQL } from 'drizzle-orm';
import type { Db } from '../../../platform/db/database';
import { hasRow } from '../../../platform/db/exists';
import { ConflictError, type ErrorDetails } from '../../../platform/errors';
import { deleteUnsentMail } from '../../../platform/mail/erasure';
import type { Platform } from '../../../platform/platform';
import type { Settings } from '../../../platform/settings';
import { invitationEmail } from '../emails';
import { issueOneTimeToken } from '../one-time-tokens';
import { getAdminRole } from '../roles';
import { accounts, oneTimeTokens, type Account } from '../tables';
import type { AdminChangeContext } from './change-context';
import { isInvitationPending } from './pending';
import { adminInvitations } from './tables';

const invitationDays = 7;

export const getSetupUrl = ({ publicUrl }: Settings, token: string): string =>
  `${publicUrl}/adminSetup?token=${token}`;

export async function requirePendingInvitation(
  tx: Db,
  settings: Settings,
  { id, email }: Account,
  details?: ErrorDetails,
): Promise<void> {
  if (!(await hasRow(tx, accounts, and(eq(accounts.id, id), isInvitationPending(settings))))) {
    throw new ConflictError(`${email} is already an admin.`, details);
  }
}

/** Mails the invitation, with a link that replaces any earlier one, and writes the audit entry. */
export async function sendInvitation(
  tx: Db,
  { audit, clock, mail, settings }: Platform,
  admin: Account,
  sender: { id: number; email: string },
): Promise<void> {
  const { id: accountId, email } = admin;
  await tx
    .insert(adminInvitations)
    .values({ accountId, invitedBy: sender.id })
    .onConflictDoUpdate({ target: adminInvitations.accountId, set: { invitedBy: sender.id } });
  await tx.delete(oneTimeTokens).where(eq(oneTimeTokens.accountId, accountId));

  let link;
  if (!settings.oidc) {
    const expiresAt = dayjs.utc(clock.now()).add(invitationDays, 'day').toDate();
    const token = await issueOneTimeToken(tx, { purpose: 'invitation', accountId, expiresAt });
    link = { url: getSetupUrl(settings, token), days: invitationDays };
  }
  const access = getAdminRole(admin);
  await mail.queue(tx, invitationEmail(admin, access, settings, link), {
    topic: 'admin-invitation',
    supersedes: true,
  });
  const role = describeRole(access.role, access.adminCountries);
  await audit(tx, sender, 'Invited admin', `${email}: ${role}`);
}

/** Deletes the accounts of the pending admins that match, and with them their links. */
export async function withdrawInvitations(
  tx: Db,
  { platform: { audit, settings }, actor }: AdminChangeContext,
  condition: SQL,
): Promise<string[]> {
  const withdrawn = await tx
    .delete(accounts)
    .where(and(eq(accounts.status, 'admin'), isInvitationPending(settings), condition))
    .returning({ email: accounts.email });
  const emails = withdrawn.map(({ email }) => email);
  await deleteUnsentMail(tx, emails);
  for (const email of emails) await audit(tx, actor, 'Withdrew invitation', email);
  return emails;
}

export const isInvitedBy = (db: Db, senderIds: number[]): SQL =>
  inArray(
    accounts.id,
    db
      .select({ id: adminInvitations.accountId })
      .from(adminInvitations)
      .where(inArray(adminInvitations.invitedBy, senderIds)),
  );
