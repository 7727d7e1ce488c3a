import type { DataValues } from '@vetportal/contract/data';
import { sql } from 'drizzle-orm';
import { boolean, check, index, integer, jsonb, pgTable, text } from 'drizzle-orm/pg-core';
import { serialId, timestampColumn } from '../../platform/db/columns';
import { revision } from '../../platform/db/revisions';
import { accounts } from '../accounts';

/** The rows of every module's collections. They outlive the release, and the module, that wrote them. */
export const moduleRows = pgTable(
  'module_rows',
  {
    id: serialId(),
    module: text().notNull(),
    collection: text().notNull(),
    /** Kept with the row, so that no later manifest can make it readable by others. */
    isPrivate: boolean().notNull(),
    /** Its owner, with whom it is erased. Null for a shared row that an admin added. */
    accountId: integer().references(() => accounts.id, { onDelete: 'cascade' }),
    data: jsonb().$type<DataValues>().notNull(),
    updatedAt: timestampColumn().notNull(),
    revision: revision(),
  },
  (table) => [
    index().on(table.module, table.collection, table.id),
    index().on(table.accountId, table.module, table.collection),
    check('module_rows_private_owner', sql`not is_private or account_id is not null`),
  ],
);

export const moduleSettings = pgTable('module_settings', {
  module: text().primaryKey(),
  /** Only what an admin has set. */
  data: jsonb().$type<DataValues>().notNull(),
  revision: revision(),
});
