import type { NotificationList } from '@vetportal/contract/dashboard';
import type { Country } from '@vetportal/contract/countries';
import { boolean, date, integer, pgTable, primaryKey, text } from 'drizzle-orm/pg-core';
import { moment } from '../../platform/db/columns';
import { ownerId, type Standing } from '../accounts';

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

// The dashboard counts what vets have done by who they are, which a trigger on one table cannot
// know while another transaction changes the other. So triggers only note the account, and the SQL
// function `count_accounts` counts it again. Neither table has a foreign key: an erased account
// has yet to be taken out of the tallies.

export const accountsToCount = pgTable('accounts_to_count', { accountId: integer().notNull() });

/** Each account as the tallies last saw it. */
export const countedAccounts = pgTable('counted_accounts', {
  accountId: integer().primaryKey(),
  standing: text().$type<Standing>().notNull(),
  country: text().$type<Country>().notNull(),
  /** Mondays, in the account's country. */
  signUpWeek: date().notNull(),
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
});
