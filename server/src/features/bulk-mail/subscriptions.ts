import type { Country } from '@vetportal/contract/countries';
import { and, eq, inArray, sql } from 'drizzle-orm';
import type { Db } from '../../platform/db/database';
import { hasRow } from '../../platform/db/exists';
import { loadCount } from '../../platform/tallies/tallies';
import { accounts, isMailableVet, mailableVetCountSql } from '../accounts';
import { unsubscribedVets } from './tables';

/** A condition on `accounts`. */
export const isSubscribed = sql`not exists (
  select from ${unsubscribedVets} where ${unsubscribedVets.accountId} = ${accounts.id})`;

/** What `countRecipients` gives for all the mailable vets of some countries, but from a tally. */
export function countSubscribedVets(db: Db, countries: Country[]): Promise<number> {
  const isCounted = and(isMailableVet, inArray(accounts.country, countries));
  // A subquery for each, because a join may be planned as a scan of every account.
  return loadCount(
    db,
    sql`${mailableVetCountSql(countries)} - (select count(*)::int from ${unsubscribedVets}
    where (select ${isCounted} from ${accounts} where ${accounts.id} = ${unsubscribedVets.accountId}))`,
  );
}

export async function loadIsSubscribed(db: Db, accountId: number): Promise<boolean> {
  return !(await hasRow(db, unsubscribedVets, eq(unsubscribedVets.accountId, accountId)));
}

/** Does nothing if the account has been deleted. */
export async function saveSubscription(
  db: Db,
  accountId: number,
  subscribed: boolean,
  now: Date,
): Promise<void> {
  if (subscribed) {
    await db.delete(unsubscribedVets).where(eq(unsubscribedVets.accountId, accountId));
    return;
  }
  await db.execute(sql`
    insert into ${unsubscribedVets} (account_id, unsubscribed_at)
    select id, ${now.toISOString()}::timestamptz from ${accounts} where id = ${accountId} for key share
    on conflict do nothing`);
}
