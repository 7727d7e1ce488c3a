import type { NotificationList } from '@vetportal/contract/dashboard';
import type { Country } from '@vetportal/contract/countries';
import { boolean, date, integer, pgTable, primaryKey, text } from 'drizzle-orm/pg-core';
import { timestampColumn } from '../../platform/db/columns';
import { ownerId, type AccountStatus } from '../accounts';

/** When an admin last looked at a list of notifications. Later items count as unseen. */
export const notificationViews = pgTable(
  'notification_views',
  {
    accountId: ownerId(),
    list: text().$type<NotificationList>().notNull(),
    seenAt: timestampColumn().notNull(),
  },
  (table) => [primaryKey({ columns: [table.accountId, table.list] })],
);

/** The admins who have folded the first steps away. */
export const hiddenFirstSteps = pgTable('hidden_first_steps', {
  accountId: ownerId().primaryKey(),
});

// The dashboard counts vets' activity by account status and country. A trigger on one table cannot
// read those reliably while another transaction changes the other table. So triggers only queue the
// account, and the SQL function `count_accounts` recounts it. Neither table has a foreign key,
// because an erased account must still be subtracted from the tallies.

export const accountsToCount = pgTable('accounts_to_count', { accountId: integer().notNull() });

/** A snapshot of each account as it was last counted. Only SQL functions read it. */
export const countedAccounts = pgTable('counted_accounts', {
  accountId: integer().primaryKey(),
  standing: text().$type<AccountStatus>().notNull(),
  country: text().$type<Country>().notNull(),
  /** The Monday of the week, in the time zone of the account's country. Null if imported. */
  signUpWeek: date(),
  approvalWeek: date(),
  occupation: text().notNull(),
  city: text().notNull(),
  /** Ids of courses. */
  enrolled: integer().array().notNull(),
  finished: integer().array().notNull(),
  attended: boolean().notNull(),
  /** Ids of questions, once for each time that they were answered. */
  answeredWell: integer().array().notNull(),
  missed: integer().array().notNull(),
  /** The last active day in each course of `enrolled`, in the same order. */
  activeOn: date().array().notNull().default([]),
});
