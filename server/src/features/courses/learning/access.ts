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

/** One vet in one course. */
export interface Seat {
  vetId: number;
  courseId: number;
}

/** A course as an enrolled vet stands in it. */
export interface Study {
  course: CourseTerms;
  outline: ChapterOutline[];
  progress: Progress;
}

export type LessonStudy = Study & { lesson: LessonOutline };

/** An unpublished course exists only for the vets who were already enrolled in it. */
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

/** The course's lock in `holdSeat`, for the `with` of a statement. */
export const heldCourse = sql`held as (
  select ${courses.id} from ${courses} where ${courses.id} = ${theCourse} for share)`;

/** Selects the vet's enrolment only once `held` has its locks. */
export const isHeldSeat = sql`${enrolments.accountId} = ${theVet}
  and ${enrolments.courseId} = (select id from held)`;

// The account is locked before the enrolment, as it is by a deletion. Otherwise a certificate's
// foreign key would lock it afterwards, and the two would deadlock.
const hold = statement(sql`
  with held as (
      select ${courses.id} from ${courses}, ${accounts}
      where ${courses.id} = ${theCourse} and ${accounts.id} = ${theVet}
      for share of ${courses} for key share of ${accounts}),
    active as (update ${enrolments} set last_active_at = ${sql.placeholder('now')} where ${isHeldSeat})
  select from held`);

/**
 * Call it first in a transaction that changes a vet's progress. Until that ends, the course cannot
 * be edited or deleted, nor the vet deleted, and the same vet's other changes to it wait.
 */
export async function holdSeat(tx: Db, seat: Seat, now: Date): Promise<void> {
  await hold(tx, { ...seat, now: now.toISOString() });
}

type Look = Omit<Study, 'progress'> & { progress: ProgressRow | null };

/** Reads a course as a vet stands in it, with the `columns` that give `More`, in one statement. */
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
    // A vet who is not enrolled has none.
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

/** Refuses a lesson until the vet is enrolled and its chapter is unlocked. */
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

/** The vet in the course that a lesson belongs to, for a call that does not name the course. */
export async function loadSeat(db: Db, vetId: number, lessonId: number): Promise<Seat> {
  const { id, courseId } = lessons;
  const rows = await db.select({ courseId }).from(lessons).where(eq(id, lessonId));
  return { vetId, ...found(rows, 'lesson') };
}
