import { sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import { index, integer, pgTable, primaryKey, text } from 'drizzle-orm/pg-core';
import type { TallyKind } from './declarations';

/** A tally's key is its kind, two texts and an id. Unused parts of the key are '' and 0. */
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

export const tallyAverageSql = (tally: Record<'count' | 'sum', SQLWrapper>): SQL =>
  sql`round(${tally.sum}::numeric / nullif(${tally.count}, 0), 2)`;

/** Counters that replace queries which would slow down as tables grow. A count of 0 has no row. */
export const tallies = pgTable('tallies', tallyColumns(), (table) => [
  primaryKey({ columns: [table.kind, table.scope, table.label, table.item] }),
  index('tallies_by_sum').on(table.kind, table.scope, table.sum, table.item),
  index('tallies_by_average').on(table.kind, tallyAverageSql(table), table.count),
]);

/** Changes not yet applied to `tallies`. Triggers only insert here, so writers never block. */
export const tallyChanges = pgTable('tally_changes', tallyColumns());
