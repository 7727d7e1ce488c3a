import type { PlayedRange } from '@vetportal/contract/played-ranges';
import { isNull, sql } from 'drizzle-orm';
import {
  boolean,
  date,
  doublePrecision,
  index,
  integer,
  jsonb,
  pgTable,
  primaryKey,
  text,
  unique,
} from 'drizzle-orm/pg-core';
import { timestampColumn, serialId } from '../../../platform/db/columns';
import { ownerId } from '../../accounts';
import { chapterId, courseId, lessonId, questions } from '../tables';

const cascade = { onDelete: 'cascade' } as const;
const enrolmentId = () =>
  integer()
    .notNull()
    .references(() => enrolments.id, cascade);

export const enrolments = pgTable(
  'enrolments',
  {
    id: serialId(),
    accountId: ownerId(),
    courseId: courseId(),
    enrolledAt: timestampColumn().notNull(),
    lastActiveAt: timestampColumn().notNull(),
    /** The day in UTC. An index on the time itself would be rewritten by every saved position. */
    lastActiveOn: date()
      .notNull()
      .generatedAlwaysAs(sql`(last_active_at at time zone 'UTC')::date`),
    /** Set once and never cleared: a finished course stays finished when lessons are added. */
    finishedAt: timestampColumn(),
    /** No foreign key, so that deleting a lesson does not have to rewrite enrolments. */
    lastLessonId: integer(),
  },
  (table) => [
    unique().on(table.accountId, table.courseId),
    index().on(table.courseId, table.lastActiveOn, table.id),
    index('enrolments_finished_by_activity')
      .on(table.courseId, table.lastActiveOn, table.id)
      .where(sql`${table.finishedAt} is not null`),
  ],
);

/** Enrolled and not finished. A vet whose certificate waits has finished. */
export const isUnfinished = isNull(enrolments.finishedAt);

/** A row for each lesson opened, or played as far as the rules ask, and each quiz passed. */
export const completions = pgTable(
  'completions',
  {
    enrolmentId: enrolmentId(),
    lessonId: lessonId(),
    completedAt: timestampColumn().notNull(),
    /** The second or the page at which the vet stopped; 0 at either end. */
    position: doublePrecision().notNull().default(0),
    /** The key of the file that `position` refers to. It is ignored once that file is replaced. */
    positionIn: text(),
  },
  (table) => [
    primaryKey({ columns: [table.enrolmentId, table.lessonId] }),
    index().on(table.lessonId),
  ],
);

/** The chapters that a vet has earned or started. No later edit locks them again. */
export const unlocks = pgTable(
  'unlocks',
  {
    enrolmentId: enrolmentId(),
    chapterId: chapterId(),
  },
  (table) => [
    primaryKey({ columns: [table.enrolmentId, table.chapterId] }),
    index().on(table.chapterId),
  ],
);

/** What a vet last fetched of each quiz. */
export const quizViews = pgTable(
  'quiz_views',
  {
    enrolmentId: enrolmentId(),
    lessonId: lessonId(),
    /** Used if a submission sends none. */
    revision: integer().notNull(),
    /** Decides the draw and the order. It never leaves the server. */
    seed: text(),
    /** The attempt that `seed` is for, counted from 0. */
    attemptIndex: integer(),
  },
  (table) => [
    primaryKey({ columns: [table.enrolmentId, table.lessonId] }),
    index().on(table.lessonId),
  ],
);

/** The grade is fixed on submission, so no later edit of the quiz alters it. */
export const quizAttempts = pgTable(
  'quiz_attempts',
  {
    id: serialId(),
    enrolmentId: enrolmentId(),
    lessonId: lessonId(),
    grade: doublePrecision().notNull(),
    passed: boolean().notNull(),
    /** Whether it came first after a wait. Only it and later attempts count against the limit. */
    opensRound: boolean().notNull().default(false),
    submittedAt: timestampColumn().notNull(),
  },
  (table) => [
    index().on(table.enrolmentId, table.lessonId),
    index().on(table.lessonId),
    index('quiz_attempts_failed')
      .on(table.lessonId, table.submittedAt, table.enrolmentId)
      .where(sql`not ${table.passed}`),
  ],
);

/** The attempts that admins have given beyond a course's limit. */
export const quizGrants = pgTable(
  'quiz_grants',
  {
    enrolmentId: enrolmentId(),
    lessonId: lessonId(),
    /** Which of the vet's attempts at the quiz it allows, counted from 0. */
    attemptIndex: integer().notNull(),
    grantedAt: timestampColumn().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.enrolmentId, table.lessonId, table.attemptIndex] }),
    index().on(table.lessonId),
  ],
);

/** How each question of an attempt was marked. */
export const questionResults = pgTable(
  'question_results',
  {
    attemptId: integer()
      .notNull()
      .references(() => quizAttempts.id, cascade),
    questionId: integer()
      .notNull()
      .references(() => questions.id, cascade),
    correct: boolean().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.attemptId, table.questionId] }),
    index().on(table.questionId),
  ],
);

export const courseRatings = pgTable(
  'course_ratings',
  { accountId: ownerId(), courseId: courseId(), score: integer().notNull() },
  (table) => [
    primaryKey({ columns: [table.accountId, table.courseId] }),
    index().on(table.courseId),
  ],
);

export const courseBookmarks = pgTable(
  'course_bookmarks',
  { accountId: ownerId(), courseId: courseId() },
  (table) => [
    primaryKey({ columns: [table.accountId, table.courseId] }),
    index().on(table.courseId),
  ],
);

/** A row for each recording that a vet opened while a share of it had to be played. */
export const playbacks = pgTable(
  'playbacks',
  {
    enrolmentId: enrolmentId(),
    lessonId: lessonId(),
    /** The key of the file that was played. The next three columns lapse once it is replaced. */
    playedIn: text(),
    /** The credited whole seconds, merged. */
    played: jsonb().$type<PlayedRange[]>().notNull(),
    playedSeconds: integer().notNull(),
    /** Where the vet stopped, until the lesson's completion has a position. */
    position: doublePrecision().notNull(),
    sittingStartedAt: timestampColumn().notNull(),
    lastContactAt: timestampColumn().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.enrolmentId, table.lessonId] }),
    index().on(table.lessonId),
  ],
);

/** One row for all of a vet's courses, so that recordings played at once share the time. */
export const playbackClocks = pgTable('playback_clocks', {
  accountId: ownerId().primaryKey(),
  /** The vet's time up to here has already paid for credited seconds. */
  spentUntil: timestampColumn().notNull(),
});
