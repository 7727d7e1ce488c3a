import type { ResponseOf } from '@vetportal/contract/call';
import type { Country } from '@vetportal/contract/countries';
import type { listNotifications } from '@vetportal/contract/dashboard';
import { pageSize } from '@vetportal/contract/limits';
import { and, desc, eq, inArray, sql, type Column, type SQL } from 'drizzle-orm';
import type { Db } from '../../../platform/db/database';
import { expectOne } from '../../../platform/db/rows';
import { isUnseen, unseenTotalColumns, type UnseenPage } from '../../../platform/db/unseen';
import type { Caller } from '../../../platform/http/access';
import { isInAdminCountries } from '../../../platform/http/scope';
import { liveTallies, tallyCountSql } from '../../../platform/tallies/tallies';
import { accounts } from '../tables';
import { accountTally } from '../tallies';
import { dateAddedSql, hasStatus, userResponseColumns } from './users';

type PendingUser = ResponseOf<typeof listNotifications>['pending_users'][number];

export const countProfileChanges = (db: Db, caller: Caller): Promise<number> =>
  db.$count(accounts, and(hasStatus('Changed'), isInAdminCountries(caller, accounts.country)));

/** `countries` is an array column of the outer query. */
export const approvedVetCountSql = (countries: Column): SQL<number> =>
  tallyCountSql(
    accountTally,
    eq(liveTallies.scope, 'approved'),
    sql`${liveTallies.label} = any(${countries})`,
  );

// Not `exists`, for which the planner may scan every account.
export const isApprovedVetInCountry = (accountId: Column, country: Country): SQL => sql`(
  select ${accounts.status} = 'approved' and ${accounts.country} = ${country}
  from ${accounts} where ${accounts.id} = ${accountId})`;

/** Users who await approval, newest first. */
export async function loadPendingUsers(
  db: Db,
  caller: Caller,
  page: number,
  seenAt?: Date,
): Promise<UnseenPage<PendingUser>> {
  const isPending = and(hasStatus('Pending'), isInAdminCountries(caller, accounts.country));
  const unseen = isUnseen(dateAddedSql, seenAt);
  const { id, full_name, date_added } = userResponseColumns;
  const [rows, totals] = await Promise.all([
    db
      .select({ id, full_name, date_added, unseen })
      .from(accounts)
      .where(isPending)
      .orderBy(desc(dateAddedSql), desc(accounts.id))
      .limit(pageSize)
      .offset((page - 1) * pageSize),
    db.select(unseenTotalColumns(unseen)).from(accounts).where(isPending),
  ]);
  return { rows, totals: expectOne(totals) };
}

/** An approved vet, suspended or not. A suspension takes nothing from their record. */
export const isMember = hasStatus('Vet');

/** An approved vet who may be sent mail. An imported member gets none until they have come in. */
export const isMailableVet = sql`(${accounts.status} = 'approved'
  and (${accounts.importedAt} is null or ${accounts.activatedAt} is not null))`;

/** How many `isMailableVet` there are in these countries, without reading every account. */
export const mailableVetCountSql = (countries: Country[]): SQL<number> => sql`(
  ${tallyCountSql(accountTally, eq(liveTallies.scope, 'approved'), inArray(liveTallies.label, countries))}
  - (select count(*)::int from ${accounts}
    where ${accounts.status} = 'approved' and ${inArray(accounts.country, countries)}
      and ${accounts.importedAt} is not null and ${accounts.activatedAt} is null))`;
