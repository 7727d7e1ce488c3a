import type { Country } from '@vetportal/contract/countries';
import { sql } from 'drizzle-orm';
import {
  boolean,
  date,
  index,
  integer,
  jsonb,
  pgTable,
  primaryKey,
  text,
} from 'drizzle-orm/pg-core';
import { timestampColumn, serialId } from '../../platform/db/columns';
import { revision } from '../../platform/db/revisions';
import { fileKey } from '../../platform/files/tables';
import { ownerId } from '../accounts';
import { creditColumn } from '../certificates';
import { defineAssignmentTable } from '../speakers';
import { categoryId } from '../taxonomy';
import type { Stay } from './attendance/stays';

export const webinars = pgTable(
  'webinars',
  {
    id: serialId(),
    title: text().notNull(),
    description: text().notNull(),
    link: text().notNull(),
    association: text().notNull(),
    /** A draft may lack its category and files, and have empty texts and no country. */
    categoryId: categoryId(),
    language: text().notNull(),
    species: text().notNull(),
    countries: text().array().$type<Country[]>().notNull(),
    published: boolean().notNull(),
    startsAt: timestampColumn().notNull(),
    endsAt: timestampColumn().notNull(),
    /** Whether enrolment closes two hours before the start, instead of at the end. */
    closesEarly: boolean().notNull(),
    image: fileKey(),
    invitation: fileKey(),
    logo: fileKey(),
    recording: fileKey(),
    credit: creditColumn(),
    accreditationNumber: text().notNull().default(''),
    /** Whether the certificate waits for the vet's evaluation. */
    evaluationRequired: boolean().notNull().default(false),
    attendanceBy: text().$type<'join' | 'report'>().notNull().default('join'),
    /** The percentage of the webinar's length that the report must show. */
    attendanceShare: integer().notNull().default(75),
    reportConfirmedAt: timestampColumn(),
    /** The iCalendar SEQUENCE. It rises with each update, since calendars ignore stale ones. */
    calendarSequence: integer().notNull().default(0),
    createdAt: timestampColumn().notNull(),
    revision: revision(),
  },
  (table) => [
    index().on(table.startsAt),
    index().on(table.endsAt),
    index().on(table.categoryId),
    index().on(table.image),
    index().on(table.invitation),
    index().on(table.logo),
    index().on(table.recording),
  ],
);

export type Webinar = typeof webinars.$inferSelect;

const webinarId = () =>
  integer()
    .notNull()
    .references(() => webinars.id, { onDelete: 'cascade' });

export const webinarAssignments = defineAssignmentTable('webinar_assignments', webinars.id);

export const webinarSpeakers = pgTable(
  'webinar_speakers',
  {
    id: serialId(),
    webinarId: webinarId(),
    position: integer().notNull(),
    name: text().notNull(),
    description: text().notNull(),
  },
  (table) => [index().on(table.webinarId)],
);

export const webinarTeasers = pgTable(
  'webinar_teasers',
  {
    id: serialId(),
    webinarId: webinarId(),
    position: integer().notNull(),
    description: text().notNull(),
    releaseDay: date().notNull(),
    image: fileKey().notNull(),
  },
  (table) => [index().on(table.webinarId), index().on(table.image)],
);

export const webinarEnrolments = pgTable(
  'webinar_enrolments',
  {
    webinarId: webinarId(),
    accountId: ownerId(),
    enrolledAt: timestampColumn().notNull(),
    /** When the vet was last emailed the time. A reminder is sent only if it fell due later. */
    toldAt: timestampColumn().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.webinarId, table.accountId] }),
    index().on(table.accountId),
  ],
);

/** A vet who pressed Join, is in the meeting's report, or was corrected by an admin. */
export const webinarAttendance = pgTable(
  'webinar_attendance',
  {
    webinarId: webinarId(),
    accountId: ownerId(),
    joinedAt: timestampColumn(),
    /** From the confirmed reports. */
    minutes: integer(),
    /** What `minutes` was counted from. A report's names and addresses are never stored. */
    stays: jsonb().$type<Stay[]>(),
    /** An admin's manual override, which takes precedence over Join and the report. */
    correctedTo: boolean(),
    /** Derived from the columns above. Use this to count attendees. */
    attended: boolean().notNull(),
    /** Whether a certificate is issued for it. Synced with `attended` once the webinar ends. */
    certified: boolean().notNull().default(false),
  },
  (table) => [
    primaryKey({ columns: [table.webinarId, table.accountId] }),
    index().on(table.accountId),
    index('webinar_attendance_unsettled')
      .on(table.webinarId)
      .where(sql`${table.attended} <> ${table.certified}`),
  ],
);
