import type { NotificationList } from '@vetportal/contract/dashboard';
import { pgTable, primaryKey, text } from 'drizzle-orm/pg-core';
import { moment } from '../../platform/db/columns';
import { ownerId } from '../accounts';

/** When an admin last looked at a list of notifications. What came later is new to them. */
export const notificationViews = pgTable(
  'notification_views',
  {
    accountId: ownerId(),
    list: text().$type<NotificationList>().notNull(),
    seenAt: moment().notNull(),
  },
  (table) => [primaryKey({ columns: [table.accountId, table.list] })],
);
