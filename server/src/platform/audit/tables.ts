import { index, integer, pgTable, text } from 'drizzle-orm/pg-core';
import { moment, serialId } from '../db/columns';

/** Holds words rather than foreign keys, so that an entry outlives what it is about. */
export const auditEntries = pgTable(
  'audit_entries',
  {
    id: serialId(),
    at: moment().notNull(),
    actor: text().notNull(),
    action: text().notNull(),
    subject: text().notNull(),
    /** The vet whose personal values `subject` holds, which are blanked if that vet is deleted. */
    vetId: integer(),
  },
  (table) => [index().on(table.at), index().on(table.vetId)],
);
