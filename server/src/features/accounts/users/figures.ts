import type { ResponseOf } from '@vetportal/contract/call';
import type { Country } from '@vetportal/contract/countries';
import type { listNotifications } from '@vetportal/contract/dashboard';
import { pageSize } from '@vetportal/contract/limits';
import { desc, eq, sql, type Column, type SQL } from 'drizzle-orm';
import type { Db } from '../../../platform/db/database';
import { hasRow } from '../../../platform/db/exists';
import { expectOne } from '../../../platform/db/rows';
import { isUnseen, unseenTotalColumns, type UnseenPage } from '../../../platform/db/unseen';
import { liveTallies, tallyCountSql } from '../../../platform/tallies/tallies';
import { accounts, profileChanges } from '../tables';
import { accountTally } from '../tallies';
import { dateAddedSql, hasStatus, userResponseColumns } from './users';

type PendingUser = ResponseOf<typeof listNotifications>['pending_users'][number];

export const hasApprovedVet = (db: Db): Promise<boolean> => hasRow(db, accounts, hasStatus('Vet'));

export const countProfileChanges = (db: Db): Promise<number> => db.$count(profileChanges);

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
  page: number,
  seenAt?: Date,
): Promise<UnseenPage<PendingUser>> {
  const unseen = isUnseen(dateAddedSql, seenAt);
  const { id, full_name, date_added } = userResponseColumns;
  const [rows, totals] = await Promise.all([
    db
      .select({ id, full_name, date_added, unseen })
      .from(accounts)
      .where(hasStatus('Pending'))
      .orderBy(desc(dateAddedSql), desc(accounts.id))
      .limit(pageSize)
      .offset((page - 1) * pageSize),
    db.select(unseenTotalColumns(unseen)).from(accounts).where(hasStatus('Pending')),
  ]);
  return { rows, totals: expectOne(totals) };
}

/** An approved vet who may be sent mail. An imported member gets none until they have come in. */
export const isMailableVet = sql`(${accounts.status} = 'approved'
  and (${accounts.importedAt} is null or ${accounts.activatedAt} is not null))`;
