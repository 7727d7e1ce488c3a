import type { FileKind } from '@vetportal/contract/limits';
import { bigint, doublePrecision, pgTable, text } from 'drizzle-orm/pg-core';
import { timestampColumn } from '../db/columns';

export const files = pgTable('files', {
  /** Random, with the extension of the detected format. */
  key: text().primaryKey(),
  kind: text().$type<FileKind>().notNull(),
  /** The name that it had on the sender's device. */
  name: text().notNull(),
  bytes: bigint({ mode: 'number' }).notNull(),
  /** The length of a video or of audio. */
  seconds: doublePrecision(),
  /** After this, the file lasts only as long as some row refers to it. */
  keepUntil: timestampColumn().notNull(),
});

/**
 * A column that refers to a stored file. Its foreign key protects the file from clean-up. Give it an
 * index: each deletion of a file, and each download of a vet's own, searches every such column.
 */
export const fileKey = () => text().references(() => files.key);
