import type { Validated } from '@vetportal/contract/call';
import { countries } from '@vetportal/contract/countries';
import type { Paged } from '@vetportal/contract/lists';
import type { AdminRow, listAdmins } from '@vetportal/contract/management';
import { and, asc, desc, eq, exists, gt, sql } from 'drizzle-orm';
import { fetchPage, isAnyOf, isWithin, mapPage, matchesSearch } from '../../../platform/db/lists';
import type { Platform } from '../../../platform/platform';
import { hasAuthenticatorSql } from '../authenticator/authenticators';
import { getAdminRole } from '../roles';
import { accounts, oneTimeTokens } from '../tables';
import { isInvitationPending } from './pending';

const sortKeys = {
  full_name: sql`fold(${accounts.name}) collate "C"`,
  email: sql`${accounts.email} collate "C"`,
  role: sql`(${accounts.role}, ${accounts.adminCountries})`,
  date_added: accounts.createdAt,
};

export async function loadAdminPage(
  { db, clock, settings }: Platform,
  page: number,
  body: Validated<typeof listAdmins, 'body'>,
): Promise<Paged<AdminRow>> {
  const now = clock.now();
  const condition = and(
    eq(accounts.status, 'admin'),
    isAnyOf(accounts.role, body.roles),
    matchesSearch(body.search, accounts.name, accounts.email),
    isWithin(accounts.createdAt, body.show_user_from, now),
  );
  const validLinks = db
    .select()
    .from(oneTimeTokens)
    .where(and(eq(oneTimeTokens.accountId, accounts.id), gt(oneTimeTokens.expiresAt, now)));
  const direction = body.descending || !body.sort_by ? desc : asc;
  const rows = db
    .select({
      account: accounts,
      isPending: isInvitationPending(settings),
      hasValidLink: exists(validLinks).mapWith(Boolean),
      hasApp: hasAuthenticatorSql,
    })
    .from(accounts)
    .where(condition)
    .orderBy(direction(sortKeys[body.sort_by ?? 'date_added']), direction(accounts.id));

  const admins = await fetchPage(page, rows, db.$count(accounts, condition));
  return mapPage(admins, ({ account, isPending, hasValidLink, hasApp }) => {
    const pendingState = settings.oidc || hasValidLink ? 'pending' : 'expired';
    return {
      id: account.id,
      full_name: account.name,
      email: account.email,
      role: getAdminRole(account).role,
      countries: account.role === 'master' ? [...countries] : account.adminCountries,
      invitation: isPending ? pendingState : 'accepted',
      has_authenticator: hasApp,
      date_added: account.createdAt.toISOString(),
      revision: account.revision,
    };
  });
}
