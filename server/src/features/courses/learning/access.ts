import { and, eq, isNotNull, or, sql, type SQL } from 'drizzle-orm';
import type { Db } from '../../../platform/db/database';
import { statement } from '../../../platform/db/prepared';
import { ForbiddenError, found } from '../../../platform/errors';
import { accounts } from '../../accounts';
import { outlineOf, type ChapterOutline, type LessonOutline } from '../curriculum';
import { courses, lessons, type Course } from '../tables';
import { isEnrolmentOf, theVet } from './cards';
import {
  itsProgress,
  toProgress,
  type CourseTerms,
  type Progress,
  type ProgressRow,
} from './progress';
import { enrolments } from './tables';
import { openChapters } from './unlocking';

/** Identifies a vet's enrolment in a course. The enrolment need not exist. */
export interface Seat {
  vetId: number;
  courseId: number;
}

/** A course's outline together with one enrolled vet's progress. */
export interface Study {
  course: CourseTerms;
  outline: ChapterOutline[];
  progress: Progress;
}

export type LessonStudy = Study & { lesson: LessonOutline };

/** An unpublished course is visible only to the vets who were already enrolled in it. */
const isVisibleWhen = (isEnrolled: SQL) => or(eq(courses.published, true), isEnrolled);

/** For a query that left-joins the vet's enrolment. */
export const isVisible = isVisibleWhen(isNotNull(enrolments.id));

/** The same rule, for a query without that join. */
export const isCourseVisibleTo = (vetId: number): SQL | undefined =>
  isVisibleWhen(sql`exists (select from ${enrolments} where ${isEnrolmentOf(vetId)})`);

export async function visibleCourse(db: Db, { vetId, courseId }: Seat): Promise<Course> {
  const rows = await db
    .select({ course: courses })
    .from(courses)
    .leftJoin(enrolments, isEnrolmentOf(vetId))
    .where(and(eq(courses.id, courseId), isVisible));
  return found(rows, 'course').course;
}

export const theCourse = sql.placeholder('courseId');

/** A CTE that takes the same shared lock on the course's row as `lockEnrolment`. */
export const heldCourse = sql`locked_course as (
  select ${courses.id} from ${courses} where ${courses.id} = ${theCourse} for share)`;

/** Matches the vet's enrolment through the `locked_course` CTE, so its locks are taken first. */
export const isHeldSeat = sql`${enrolments.accountId} = ${theVet}
  and ${enrolments.courseId} = (select id from locked_course)`;

// The account is locked before the enrolment, in the same order as account deletion. Otherwise a
// certificate's foreign key would lock the account afterwards, and the two would deadlock.
const hold = statement(sql`
  with locked_course as (
      select ${courses.id} from ${courses}, ${accounts}
      where ${courses.id} = ${theCourse} and ${accounts.id} = ${theVet}
      for share of ${courses} for key share of ${accounts}),
    active as (update ${enrolments} set last_active_at = ${sql.placeholder('now')} where ${isHeldSeat})
  select from locked_course`);

/**
 * Call this first in a transaction that changes a vet's progress. Until the transaction ends, the
 * course cannot be edited or deleted, the vet cannot be deleted, and the vet's other updates to
 * this enrolment wait. It also sets `lastActiveAt`.
 */
export async function holdSeat(tx: Db, seat: Seat, now: Date): Promise<void> {
  await hold(tx, { ...seat, now: now.toISOString() });
}

type Look = Omit<Study, 'progress'> & { progress: ProgressRow | null };

/**
 * Builds a function that loads a course, its outline and a vet's progress in one statement.
 * `columns` are selected too, and `Extra` is their type.
 */
export function lookingInto<More extends object>(...columns: SQL[]) {
  const look = statement<Look & More>(sql`
    select ${sql.join(columns.map((column) => sql`${column}, `))}
      json_build_object('id', ${courses.id}, 'title', ${courses.title}, 'credit', ${courses.credit},
        'accreditationNumber', ${courses.accreditationNumber}) as course,
      ${outlineOf(courses.id)} as outline,
      case when ${enrolments.id} is not null then ${itsProgress} end as progress
    from ${courses} left join ${enrolments} on ${isEnrolmentOf(theVet)}
    where ${courses.id} = ${theCourse} and ${isVisible}`);

  return async (db: Db, seat: Seat) => {
    const row = found(await look(db, { ...seat }), 'course');
    // `progress` is null if the vet is not enrolled.
    return { ...row, progress: row.progress && toProgress(row.progress) };
  };
}

const lookInto = lookingInto();

const notEnrolled = () => new ForbiddenError('Please enroll in this course first.');

export async function studyOf(db: Db, seat: Seat): Promise<Study> {
  const { progress, ...rest } = await lookInto(db, seat);
  if (!progress) throw notEnrolled();
  return { ...rest, progress };
}

/** Throws unless the vet is enrolled and the lesson's chapter is unlocked. */
export async function reachLesson(db: Db, seat: Seat, lessonId: number): Promise<LessonStudy> {
  const { course, outline, progress } = await lookInto(db, seat);
  const all = outline.flatMap((chapter) => chapter.lessons);
  const lesson = found(
    all.filter(({ id }) => id === lessonId),
    'lesson',
  );
  if (!progress) throw notEnrolled();
  if (!openChapters(outline, progress.completed, progress.unlocked).has(lesson.chapterId)) {
    throw new ForbiddenError('Please complete previous chapters to unlock');
  }
  return { course, outline, progress, lesson };
}

/** Looks up the lesson's course, for calls that send only a lesson id. */
export async function loadSeat(db: Db, vetId: number, lessonId: number): Promise<Seat> {
  const { id, courseId } = lessons;
  const rows = await db.select({ courseId }).from(lessons).where(eq(id, lessonId));
  return { vetId, ...found(rows, 'lesson') };
}
