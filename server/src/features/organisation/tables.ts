import { integer, pgTable, text } from 'drizzle-orm/pg-core';
import { timestampColumn } from '../../platform/db/columns';
import { revision } from '../../platform/db/revisions';

/** One row, once an admin has saved the settings. */
export const organisation = pgTable('organisation', {
  id: integer().primaryKey(),
  name: text().notNull(),
  contactAddress: text().notNull(),
  /** Empty for the default name. */
  portalName: text().notNull().default(''),
  revision: revision(),
});

/** Every version is kept as it was, because a vet's consent names one. */
export const privacyTerms = pgTable('privacy_terms', {
  version: integer().primaryKey(),
  text: text().notNull(),
  /** Null for the terms that the portal starts with. */
  publishedAt: timestampColumn(),
});
