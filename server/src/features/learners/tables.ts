import { boolean, integer, pgTable } from 'drizzle-orm/pg-core';
import { timestampColumn } from '../../platform/db/columns';
import { revision } from '../../platform/db/revisions';
import { courses, enrolments } from '../courses';

/** At most one for each enrolment, made when its mail is queued. */
export const courseReminders = pgTable('course_reminders', {
  enrolmentId: integer()
    .primaryKey()
    .references(() => enrolments.id, { onDelete: 'cascade' }),
  /** The latest mailing that it was queued in. */
  mailingId: integer().notNull(),
  isAutomatic: boolean().notNull(),
  /** Null while it waits, and if it was stopped or could not be delivered. */
  sentAt: timestampColumn(),
});

/** No row means that it is off, at revision 1. */
export const automaticReminders = pgTable('automatic_reminders', {
  courseId: integer()
    .primaryKey()
    .references(() => courses.id, { onDelete: 'cascade' }),
  /** Null if it has been turned off. */
  idleDays: integer(),
  revision: revision(),
});
