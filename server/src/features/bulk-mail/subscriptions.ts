import { eq, sql } from 'drizzle-orm';
import type { Db } from '../../platform/db/database';
import { hasRow } from '../../platform/db/exists';
import { accounts } from '../accounts';
import { unsubscribedVets } from './tables';

/** A condition on `accounts`. */
export const isSubscribed = sql`not exists (
  select from ${unsubscribedVets} where ${unsubscribedVets.accountId} = ${accounts.id})`;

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
