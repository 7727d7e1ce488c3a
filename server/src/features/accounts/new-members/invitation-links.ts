import { dayjs } from '@vetportal/contract/dayjs';
import * as calls from '@vetportal/contract/member-invitations';
import { and, eq } from 'drizzle-orm';
import type { Db } from '../../../platform/db/database';
import { ValidationError } from '../../../platform/errors';
import type { Api } from '../../../platform/http/api';
import type { Platform } from '../../../platform/platform';
import { logInClient } from '../login/logins';
import { issueOneTimeToken, matchesValidToken } from '../one-time-tokens';
import { hashPassword } from '../passwords/hashes';
import { validateNewPassword } from '../passwords/new-passwords';
import { storePassword } from '../passwords/passwords';
import { accounts, oneTimeTokens, type Account } from '../tables';
import { isNewMemberSql } from './new-members';

const purpose = 'member-invitation';

const createExpiredError = () =>
  new ValidationError('This link has expired, or has already been used.', { code: 'link_expired' });

/** Marks the member as invited. Their earlier links keep working until one is used. */
export async function issueInvitationLink(
  tx: Db,
  { clock, settings }: Platform,
  accountId: number,
): Promise<string> {
  const now = clock.now();
  await tx.update(accounts).set({ invitedAt: now }).where(eq(accounts.id, accountId));
  const expiresAt = dayjs.utc(now).add(calls.invitationLifetimeDays, 'day').toDate();
  const token = await issueOneTimeToken(tx, { purpose, accountId, expiresAt });
  return `${settings.publicUrl}/welcome?token=${token}`;
}

async function loadInvitedMember(db: Db, token: string, now: Date): Promise<Account> {
  const [link] = await db
    .select({ account: accounts })
    .from(oneTimeTokens)
    .innerJoin(accounts, eq(accounts.id, oneTimeTokens.accountId))
    .where(and(matchesValidToken(token, [purpose], now), isNewMemberSql));
  if (!link) throw createExpiredError();
  return link.account;
}

export function invitationLinkRoutes(api: Api, platform: Platform): void {
  const { db, clock } = platform;

  api.handle(calls.readMemberInvitation, async ({ body }) => {
    const { email, name } = await loadInvitedMember(db, body.token, clock.now());
    return { email, full_name: name };
  });

  api.handle(calls.acceptMemberInvitation, {
    async prepare({ body: { token, password }, ...client }) {
      const owner = await loadInvitedMember(db, token, clock.now());
      await validateNewPassword(platform, client, { password, field: 'password', owner });
      return hashPassword(password);
    },
    async run({ tx, body: { token }, ...client }, passwordHash) {
      const member = await loadInvitedMember(tx, token, clock.now());
      const isThisLink = matchesValidToken(token, [purpose], clock.now());
      const used = await tx.delete(oneTimeTokens).where(isThisLink).returning();
      if (used.length === 0) throw createExpiredError();
      await storePassword(tx, member, passwordHash);
      const account = { ...member, passwordHash };
      return { id_token: await logInClient(tx, platform, client, account, 'link') };
    },
  });
}
