import type { Answer } from '@vetportal/contract/call';
import type { Country } from '@vetportal/contract/countries';
import type { listNotifications } from '@vetportal/contract/dashboard';
import { pageSize } from '@vetportal/contract/limits';
import { desc, eq, sql, type Column, type SQL } from 'drizzle-orm';
import type { Db } from '../../../platform/db/database';
import { hasRow } from '../../../platform/db/exists';
import { only } from '../../../platform/db/rows';
import { isUnseen, unseenTotalColumns, type UnseenPage } from '../../../platform/db/unseen';
import { liveTallies, tallyOf } from '../../../platform/tallies/tallies';
import { accounts, profileChanges } from '../tables';
import { accountTally } from '../tallies';
import { dateAdded, hasStatus, userOnWire } from './users';

type PendingUser = Answer<typeof listNotifications>['pending_users'][number];

export const hasApprovedVet = (db: Db): Promise<boolean> => hasRow(db, accounts, hasStatus('Vet'));

export const countProfileChanges = (db: Db): Promise<number> => db.$count(profileChanges);

/** `countries` is an array column of the outer query. */
export const countApprovedVetsIn = (countries: Column): SQL<number> =>
  tallyOf(
    accountTally,
    eq(liveTallies.scope, 'approved'),
    sql`${liveTallies.label} = any(${countries})`,
  );

// Not `exists`, for which the planner may scan every account.
export const isApprovedVetIn = (accountId: Column, country: Country): SQL => sql`(
  select ${accounts.standing} = 'approved' and ${accounts.country} = ${country}
  from ${accounts} where ${accounts.id} = ${accountId})`;

/** Users who await approval, newest first. */
export async function loadPendingUsers(
  db: Db,
  page: number,
  seenAt?: Date,
): Promise<UnseenPage<PendingUser>> {
  const unseen = isUnseen(dateAdded, seenAt);
  const { id, full_name, date_added } = userOnWire;
  const [rows, totals] = await Promise.all([
    db
      .select({ id, full_name, date_added, unseen })
      .from(accounts)
      .where(hasStatus('Pending'))
      .orderBy(desc(dateAdded), desc(accounts.id))
      .limit(pageSize)
      .offset((page - 1) * pageSize),
    db.select(unseenTotalColumns(unseen)).from(accounts).where(hasStatus('Pending')),
  ]);
  return { rows, totals: only(totals) };
}
