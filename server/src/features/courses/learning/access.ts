import { and, eq, isNotNull, or, sql, type SQL } from 'drizzle-orm';
import type { Db } from '../../../platform/db/database';
import { prepareSql } from '../../../platform/db/prepared';
import { ForbiddenError, firstOrNotFound } from '../../../platform/errors';
import { accounts } from '../../accounts';
import { outlineJsonSql, type ChapterOutline, type LessonOutline } from '../curriculum';
import { courses, lessons, type Course } from '../tables';
import { enrolmentJoin, vetIdParam } from './cards';
import {
  progressJsonSql,
  toProgress,
  type CertificateCourse,
  type Progress,
  type ProgressRow,
} from './progress';
import { enrolments } from './tables';
import { getOpenChapterIds } from './unlocking';

/** Identifies a vet's enrolment in a course. The enrolment need not exist. */
export interface EnrolmentKey {
  vetId: number;
  courseId: number;
}

/** A course's outline together with one enrolled vet's progress. */
export interface EnrolledCourse {
  course: CertificateCourse;
  outline: ChapterOutline[];
  progress: Progress;
}

export type EnrolledLesson = EnrolledCourse & { lesson: LessonOutline };

/** An unpublished course is visible only to the vets who were already enrolled in it. */
const isVisibleWhen = (isEnrolled: SQL) => or(eq(courses.published, true), isEnrolled);

/** For a query that left-joins the vet's enrolment. */
export const isVisible = isVisibleWhen(isNotNull(enrolments.id));

/** The same rule, for a query without that join. */
export const isCourseVisibleTo = (vetId: number): SQL | undefined =>
  isVisibleWhen(sql`exists (select from ${enrolments} where ${enrolmentJoin(vetId)})`);

export async function requireVisibleCourse(
  db: Db,
  { vetId, courseId }: EnrolmentKey,
): Promise<Course> {
  const rows = await db
    .select({ course: courses })
    .from(courses)
    .leftJoin(enrolments, enrolmentJoin(vetId))
    .where(and(eq(courses.id, courseId), isVisible));
  return firstOrNotFound(rows, 'course').course;
}

export const courseIdParam = sql.placeholder('courseId');

/** A CTE that takes the same shared lock on the course's row as `lockEnrolment`. */
export const lockCourseCteSql = sql`locked_course as (
  select ${courses.id} from ${courses} where ${courses.id} = ${courseIdParam} for share)`;

/** Matches the vet's enrolment through the `locked_course` CTE, so its locks are taken first. */
export const isLockedEnrolment = sql`${enrolments.accountId} = ${vetIdParam}
  and ${enrolments.courseId} = (select id from locked_course)`;

// The account is locked before the enrolment, in the same order as account deletion. It is the
// lock that issuing a certificate needs: taking a stronger one then would deadlock with a deletion.
const lockEnrolmentStatement = prepareSql(sql`
  with locked_course as (
      select ${courses.id} from ${courses}, ${accounts}
      where ${courses.id} = ${courseIdParam} and ${accounts.id} = ${vetIdParam}
      for share of ${courses} for no key update of ${accounts}),
    active as (update ${enrolments} set last_active_at = ${sql.placeholder('now')} where ${isLockedEnrolment})
  select from locked_course`);

/**
 * Call this first in a transaction that changes a vet's progress. Until the transaction ends, the
 * course cannot be edited or deleted, the vet cannot be deleted, and the vet's other progress
 * waits. It also sets `lastActiveAt`.
 */
export async function lockEnrolment(tx: Db, enrolmentKey: EnrolmentKey, now: Date): Promise<void> {
  await lockEnrolmentStatement(tx, { ...enrolmentKey, now: now.toISOString() });
}

type CourseStateRow = Omit<EnrolledCourse, 'progress'> & { progress: ProgressRow | null };

/**
 * Builds a function that loads a course, its outline and a vet's progress in one statement.
 * `columns` are selected too, and `Extra` is their type.
 */
export function createCourseStateLoader<Extra extends object>(...columns: SQL[]) {
  const runStatement = prepareSql<CourseStateRow & Extra>(sql`
    select ${sql.join(columns.map((column) => sql`${column}, `))}
      json_build_object('id', ${courses.id}, 'title', ${courses.title}, 'credit', ${courses.credit},
        'accreditationNumber', ${courses.accreditationNumber}, 'rules', ${courses.rules},
        'sourceWebinarId', ${courses.sourceWebinarId}) as course,
      ${outlineJsonSql(courses.id)} as outline,
      case when ${enrolments.id} is not null then ${progressJsonSql} end as progress
    from ${courses} left join ${enrolments} on ${enrolmentJoin(vetIdParam)}
    where ${courses.id} = ${courseIdParam} and ${isVisible}`);

  return async (db: Db, enrolmentKey: EnrolmentKey) => {
    const row = firstOrNotFound(await runStatement(db, { ...enrolmentKey }), 'course');
    // `progress` is null if the vet is not enrolled.
    return { ...row, progress: row.progress && toProgress(row.progress) };
  };
}

const loadCourseState = createCourseStateLoader();

const notEnrolledError = () => new ForbiddenError('Please enroll in this course first.');

export async function requireEnrolment(
  db: Db,
  enrolmentKey: EnrolmentKey,
): Promise<EnrolledCourse> {
  const { progress, ...rest } = await loadCourseState(db, enrolmentKey);
  if (!progress) throw notEnrolledError();
  return { ...rest, progress };
}

/** Throws unless the vet is enrolled and the lesson's chapter is unlocked. */
export async function requireLessonAccess(
  db: Db,
  enrolmentKey: EnrolmentKey,
  lessonId: number,
): Promise<EnrolledLesson> {
  const { course, outline, progress } = await loadCourseState(db, enrolmentKey);
  const allLessons = outline.flatMap((chapter) => chapter.lessons);
  const lesson = firstOrNotFound(
    allLessons.filter(({ id }) => id === lessonId),
    'lesson',
  );
  if (!progress) throw notEnrolledError();
  if (!getOpenChapterIds(outline, progress.completed, progress.unlocked).has(lesson.chapterId)) {
    throw new ForbiddenError('Please complete previous chapters to unlock');
  }
  return { course, outline, progress, lesson };
}

/** Looks up the lesson's course, for calls that send only a lesson id. */
export async function loadEnrolmentKey(
  db: Db,
  vetId: number,
  lessonId: number,
): Promise<EnrolmentKey> {
  const { id, courseId } = lessons;
  const rows = await db.select({ courseId }).from(lessons).where(eq(id, lessonId));
  return { vetId, ...firstOrNotFound(rows, 'lesson') };
}
