import { sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import { index, integer, pgTable, primaryKey, text } from 'drizzle-orm/pg-core';
import type { TallyKind } from './declarations';

/** A kind is divided by up to two texts and an id. Those that it does not use are '' and 0. */
export const tallyColumns = () => ({
  kind: text().$type<TallyKind>().notNull(),
  scope: text().notNull(),
  label: text().notNull(),
  item: integer().notNull(),
  /** How many rows there are. */
  count: integer().notNull(),
  /** The total of an amount that each has, such as a score. */
  sum: integer().notNull(),
});

export const averageOf = (tally: Record<'count' | 'sum', SQLWrapper>): SQL =>
  sql`round(${tally.sum}::numeric / nullif(${tally.count}, 0), 2)`;

/** Counts that would otherwise take longer as the portal grows. One that reaches 0 has no row. */
export const tallies = pgTable('tallies', tallyColumns(), (table) => [
  primaryKey({ columns: [table.kind, table.scope, table.label, table.item] }),
  index('tallies_by_sum').on(table.kind, table.scope, table.sum, table.item),
  index('tallies_by_average').on(table.kind, averageOf(table), table.count),
]);

/** What is yet to be added to `tallies`. Triggers only insert here, so no writer waits for another. */
export const tallyChanges = pgTable('tally_changes', tallyColumns());
