import { bigint, index, integer, pgTable, text } from 'drizzle-orm/pg-core';
import { timestampColumn } from '../db/columns';
import { fileKey } from '../files/tables';

/** Resumable uploads that no call has used yet. */
export const uploads = pgTable(
  'uploads',
  {
    id: text().primaryKey(),
    /** An account. No foreign key, as the platform depends on no feature; the row soon expires. */
    senderId: integer().notNull(),
    name: text().notNull(),
    bytes: bigint({ mode: 'number' }).notNull(),
    /** Set once the complete upload has been validated and stored. */
    file: fileKey(),
    expiresAt: timestampColumn().notNull(),
  },
  (table) => [index().on(table.senderId), index().on(table.file)],
);
