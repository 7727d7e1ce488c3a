import type { FileKind } from '@vetportal/contract/limits';
import { bigint, doublePrecision, pgTable, text } from 'drizzle-orm/pg-core';
import { moment } from '../db/columns';

export const files = pgTable('files', {
  /** Random, with the ending that the content calls for. */
  key: text().primaryKey(),
  kind: text().$type<FileKind>().notNull(),
  /** The name that it had on the sender's device. */
  name: text().notNull(),
  bytes: bigint({ mode: 'number' }).notNull(),
  /** The length of a video or of audio. */
  seconds: doublePrecision(),
  /** After this, the file lasts only as long as some row refers to it. */
  keepUntil: moment().notNull(),
});

/** A column that holds a stored file. Its foreign key is what keeps the file from being swept. */
export const fileKey = () => text().references(() => files.key);
