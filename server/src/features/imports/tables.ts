import type { Country } from '@vetportal/contract/countries';
import type { ImportKind } from '@vetportal/contract/imports';
import { date, index, integer, pgTable, text, uniqueIndex } from 'drizzle-orm/pg-core';
import { serialId, timestampColumn } from '../../platform/db/columns';
import { accounts, ownerId } from '../accounts';
import { creditColumn } from '../certificates';

/** One file that had something to add. The file itself is not kept. */
export const imports = pgTable('imports', {
  id: serialId(),
  kind: text().$type<ImportKind>().notNull(),
  fileName: text().notNull(),
  adminId: integer().references(() => accounts.id, { onDelete: 'set null' }),
  /** An admin of all of these may see the import, and undo it. */
  countries: text().array().$type<Country[]>().notNull(),
  startedAt: timestampColumn().notNull(),
  /** When the latest batch of rows was stored. */
  progressedAt: timestampColumn().notNull(),
  total: integer().notNull(),
  done: integer().notNull().default(0),
});

/** CPD that a vet earned before the portal, as their association recorded it. */
export const importedCredits = pgTable(
  'imported_credits',
  {
    id: serialId(),
    accountId: ownerId(),
    importId: integer()
      .notNull()
      .references(() => imports.id, { onDelete: 'cascade' }),
    title: text().notNull(),
    provider: text().notNull(),
    earnedOn: date().notNull(),
    credit: creditColumn().notNull(),
  },
  (table) => [
    uniqueIndex().on(table.accountId, table.earnedOn, table.title),
    index().on(table.importId),
  ],
);

export type ImportedCredit = typeof importedCredits.$inferSelect;
