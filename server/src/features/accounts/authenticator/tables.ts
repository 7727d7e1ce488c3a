import { boolean, integer, pgTable, text } from 'drizzle-orm/pg-core';
import { timestampColumn } from '../../../platform/db/columns';
import { ownerId } from '../tables';

/** An admin's confirmed authenticator app. Until then, its key is in `logins.setupKey`. */
export const authenticators = pgTable('authenticators', {
  accountId: ownerId().primaryKey(),
  /** In base 32. It cannot be hashed, because every code is computed from it. */
  key: text().notNull(),
  /** The 30-second step of the last code that was accepted. Only later codes work. */
  lastStep: integer().notNull(),
  /** Of the unused recovery codes. */
  recoveryCodeHashes: text().array().notNull(),
  setUpAt: timestampColumn().notNull(),
});

/** One row, once a master admin has chosen. */
export const authenticatorPolicy = pgTable('authenticator_policy', {
  id: integer().primaryKey(),
  isRequired: boolean().notNull(),
});
