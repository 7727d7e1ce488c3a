import { integer, pgTable, text } from 'drizzle-orm/pg-core';
import { timestampColumn } from '../db/columns';

export const rateCounts = pgTable('rate_counts', {
  /** A hash of the limit's name and of whom it counts, so that no address is stored. */
  key: text().primaryKey(),
  count: integer().notNull(),
  resetsAt: timestampColumn().notNull(),
});
