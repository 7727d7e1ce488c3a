import { index, integer, pgTable, text } from 'drizzle-orm/pg-core';
import { timestampColumn } from '../db/columns';

/** A row for each mutation that succeeded with an Idempotency-Key. The key itself is not kept. */
export const idempotencyKeys = pgTable(
  'idempotency_keys',
  {
    id: text().primaryKey(),
    /** No foreign key, because the platform depends on no feature: see `deleteIdempotencyKeys`. */
    accountId: integer(),
    /** A hash of the call and its input. */
    fingerprint: text().notNull(),
    /** Encrypted. Null for a call that has no response body. */
    response: text(),
    expiresAt: timestampColumn().notNull(),
  },
  (table) => [index().on(table.accountId), index().on(table.expiresAt)],
);
