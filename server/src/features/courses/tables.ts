import type { Country } from '@vetportal/contract/countries';
import { defaultRules, type CourseRules } from '@vetportal/contract/course-rules';
import type { LessonType } from '@vetportal/contract/curriculum';
import { sql } from 'drizzle-orm';
import {
  boolean,
  doublePrecision,
  index,
  integer,
  jsonb,
  pgTable,
  text,
} from 'drizzle-orm/pg-core';
import { timestampColumn, serialId } from '../../platform/db/columns';
import { revision } from '../../platform/db/revisions';
import { withoutHyphensSql } from '../../platform/db/search';
import { fileKey } from '../../platform/files/tables';
import { defineAssignmentTable } from '../speakers';
import { categoryId } from '../taxonomy';

/** Sort order among siblings. It may have gaps, so never display it. */
const position = () => integer().notNull();

export const courses = pgTable(
  'courses',
  {
    id: serialId(),
    title: text().notNull(),
    subtitle: text().notNull().default(''),
    description: text().notNull(),
    outcomes: text().array().notNull().default([]),
    categoryId: categoryId().notNull(),
    language: text().notNull(),
    species: text().notNull(),
    countries: text().array().$type<Country[]>().notNull(),
    image: fileKey().notNull(),
    previewVideo: fileKey(),
    credit: doublePrecision(),
    accreditationNumber: text().notNull().default(''),
    rules: jsonb().$type<CourseRules>().notNull().default(defaultRules),
    /** The webinar whose recording and credit it shares. No foreign key: the link outlives it. */
    sourceWebinarId: integer(),
    published: boolean().notNull().default(false),
    /** When it was first published. */
    publishedAt: timestampColumn(),
    createdAt: timestampColumn().notNull(),
    /** Covers only the details, not the curriculum or the status. */
    revision: revision(),
    /** Rises with any change to the details, the curriculum or the status. */
    overallRevision: revision(),
  },
  (table) => [
    index().on(table.categoryId),
    index().on(table.published, table.createdAt),
    index().on(table.publishedAt, table.id),
    index().on(table.sourceWebinarId),
    index().on(table.image),
    index().on(table.previewVideo),
  ],
);

export const courseId = () =>
  integer()
    .notNull()
    .references(() => courses.id, { onDelete: 'cascade' });

export const courseAssignments = defineAssignmentTable('course_assignments', courses.id);

export const creators = pgTable(
  'creators',
  {
    id: serialId(),
    courseId: courseId(),
    position: position(),
    name: text().notNull(),
    qualification: text().notNull(),
    description: text().notNull(),
  },
  (table) => [index().on(table.courseId), index().on(table.name)],
);

export const chapters = pgTable(
  'chapters',
  {
    id: serialId(),
    courseId: courseId(),
    position: position(),
    name: text().notNull(),
    revision: revision(),
  },
  (table) => [index().on(table.courseId)],
);

export const chapterId = () =>
  integer()
    .notNull()
    .references(() => chapters.id, { onDelete: 'cascade' });

/** Raise this to pass all stored captions through `repairStoredCaptions` again. */
export const currentCaptionsVersion = 1;

/** A lesson may move to another chapter, but never to another course, nor to or from being a quiz. */
export const lessons = pgTable(
  'lessons',
  {
    id: serialId(),
    courseId: courseId(),
    chapterId: chapterId(),
    position: position(),
    name: text().notNull(),
    type: text().$type<LessonType>().notNull(),
    /** Null for a quiz or a text lesson. */
    file: fileKey(),
    /** Measured from a video or audio file, or a text's reading time. Else `nominalSeconds`. */
    seconds: integer().notNull(),
    /** WebVTT text. */
    captions: text(),
    /** Rows that an earlier release wrote have 0, until their captions are repaired. */
    captionsVersion: integer()
      .notNull()
      .default(0)
      .$defaultFn(() => currentCaptionsVersion),
    /** How many of a quiz's questions an attempt gets. All of them, if null or if it has fewer. */
    draw: integer(),
    /** For a quiz, it covers the questions and options too. */
    revision: revision(),
  },
  (table) => [
    index().on(table.courseId),
    index().on(table.chapterId),
    index().on(table.file),
    index('lessons_name_search_index').using(
      'gin',
      sql`${withoutHyphensSql(sql`fold(${table.name})`)} gin_trgm_ops`,
    ),
  ],
);

export const lessonId = () =>
  integer()
    .notNull()
    .references(() => lessons.id, { onDelete: 'cascade' });

export const questions = pgTable(
  'questions',
  {
    id: serialId(),
    lessonId: lessonId(),
    position: position(),
    text: text().notNull(),
    image: fileKey(),
    /** Why the correct options are correct. It gives the answer away, so a vet must pass first. */
    explanation: text().notNull().default(''),
  },
  (table) => [index().on(table.lessonId), index().on(table.image)],
);

export const options = pgTable(
  'options',
  {
    id: serialId(),
    questionId: integer()
      .notNull()
      .references(() => questions.id, { onDelete: 'cascade' }),
    position: position(),
    text: text().notNull(),
    image: fileKey(),
    correct: boolean().notNull(),
  },
  (table) => [index().on(table.questionId), index().on(table.image)],
);

export type Course = typeof courses.$inferSelect;
export type Creator = typeof creators.$inferSelect;
export type Chapter = typeof chapters.$inferSelect;
export type Lesson = typeof lessons.$inferSelect;
export type Question = typeof questions.$inferSelect;
export type Option = typeof options.$inferSelect;
