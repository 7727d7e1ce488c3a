import type { Country } from '@vetportal/contract/countries';
import { index, integer, pgTable, text } from 'drizzle-orm/pg-core';
import { timestampColumn, serialId } from '../db/columns';

/** Stores text rather than foreign keys, so that an entry outlives the row that it describes. */
export const auditEntries = pgTable(
  'audit_entries',
  {
    id: serialId(),
    at: timestampColumn().notNull(),
    actor: text().notNull(),
    action: text().notNull(),
    subject: text().notNull(),
    /** The vet whose personal data is in `subject`, which is anonymised if that vet is deleted. */
    vetId: integer(),
    /** An admin of all these countries may see the entry. With none, only a master admin may. */
    countries: text().array().$type<Country[]>().notNull().default([]),
  },
  (table) => [index().on(table.at), index().on(table.vetId)],
);
