import { integer, pgTable, text } from 'drizzle-orm/pg-core';
import { mailings } from '../bulk-mail';

/** The subject and the countries are the mailing's. */
export const announcements = pgTable('announcements', {
  mailingId: integer()
    .primaryKey()
    .references(() => mailings.id, { onDelete: 'cascade' }),
  text: text().notNull(),
  link: text().notNull(),
  /** No foreign key: if the course is deleted, no one is left to write to, and the history stays. */
  unfinishedCourseId: integer(),
  courseTitle: text().notNull(),
});
