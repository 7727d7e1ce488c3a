import type { ResponseOf } from '@vetportal/contract/call';
import type { listNotifications, NotificationList } from '@vetportal/contract/dashboard';
import { eq } from 'drizzle-orm';
import type { Db } from '../../platform/db/database';
import type { Caller } from '../../platform/http/access';
import { countProfileChanges, loadPendingUsers } from '../accounts';
import { loadUnansweredQueries } from '../queries';
import { notificationViews } from './tables';

export async function loadNotifications(
  db: Db,
  caller: Caller,
  page: number,
): Promise<ResponseOf<typeof listNotifications>> {
  const views = await db
    .select()
    .from(notificationViews)
    .where(eq(notificationViews.accountId, caller.id));
  const getSeenAt = (list: NotificationList) => views.find((view) => view.list === list)?.seenAt;
  const [users, queries, changes] = await Promise.all([
    loadPendingUsers(db, caller, page, getSeenAt('pending_users')),
    loadUnansweredQueries(db, caller, page, getSeenAt('unanswered_queries')),
    countProfileChanges(db, caller),
  ]);
  return {
    pending_users: users.rows,
    unanswered_queries: queries.rows,
    totals: { pending_users: users.totals, unanswered_queries: queries.totals },
    changed_profiles: changes,
  };
}

export async function markListsSeen(
  db: Db,
  accountId: number,
  lists: readonly NotificationList[],
  seenAt: Date,
): Promise<void> {
  await db
    .insert(notificationViews)
    .values(lists.map((list) => ({ accountId, list, seenAt })))
    .onConflictDoUpdate({
      target: [notificationViews.accountId, notificationViews.list],
      set: { seenAt },
    });
}
