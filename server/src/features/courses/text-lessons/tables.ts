import { index, pgTable, primaryKey, text } from 'drizzle-orm/pg-core';
import { fileKey } from '../../../platform/files/tables';
import { lessonId } from '../tables';

/** The content of each text lesson. It is long, so it is not in the rows that lists read. */
export const lessonTexts = pgTable('lesson_texts', {
  lessonId: lessonId().primaryKey(),
  /** Sanitised. A picture's `data-picture` is its file's key. */
  html: text().notNull(),
  /** The same without markup, and with the pictures' descriptions. */
  text: text().notNull(),
});

/** The pictures that a lesson's HTML names. These foreign keys keep their files. */
export const lessonPictures = pgTable(
  'lesson_pictures',
  { lessonId: lessonId(), file: fileKey().notNull() },
  (table) => [primaryKey({ columns: [table.lessonId, table.file] }), index().on(table.file)],
);
