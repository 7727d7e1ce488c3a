import { and, eq, isNotNull, or } from 'drizzle-orm';
import type { Db } from '../../../platform/db/database';
import { found, Refusal } from '../../../platform/refusal';
import { curriculumOf, type ChapterOutline, type LessonOutline } from '../curriculum';
import { courses, lessons, type Course } from '../tables';
import { isEnrolmentOf } from './cards';
import { progressIn, type Progress } from './progress';
import { enrolments } from './tables';
import { openChapters } from './unlocking';

/** One vet in one course. */
export interface Seat {
  vetId: number;
  courseId: number;
}

/** A course as an enrolled vet stands in it. */
export interface Study {
  course: Course;
  outline: ChapterOutline[];
  progress: Progress;
}

export type LessonStudy = Study & { lesson: LessonOutline };

/** An unpublished course exists only for the vets who were already enrolled in it. */
export const isVisible = or(eq(courses.published, true), isNotNull(enrolments.id));

export async function visibleCourse(db: Db, { vetId, courseId }: Seat): Promise<Course> {
  const rows = await db
    .select({ course: courses })
    .from(courses)
    .leftJoin(enrolments, isEnrolmentOf(vetId))
    .where(and(eq(courses.id, courseId), isVisible));
  return found(rows, 'course').course;
}

/**
 * Call it first in a transaction that changes a vet's progress. Until that ends, the course cannot
 * be edited or deleted, and the same vet's other changes to it wait.
 */
export async function holdSeat(tx: Db, { vetId, courseId }: Seat, now: Date): Promise<void> {
  await tx.select({ id: courses.id }).from(courses).where(eq(courses.id, courseId)).for('share');
  await tx
    .update(enrolments)
    .set({ lastActiveAt: now })
    .where(and(eq(enrolments.courseId, courseId), eq(enrolments.accountId, vetId)));
}

/** `progress` is missing for a vet who is not enrolled. */
export async function lookInto(
  db: Db,
  seat: Seat,
): Promise<Omit<Study, 'progress'> & Partial<Study>> {
  const course = await visibleCourse(db, seat);
  const outline = await curriculumOf(db, course.id);
  const [progress] = await progressIn(db, course.id, seat.vetId);
  return { course, outline, progress };
}

const notEnrolled = () => new Refusal(403, 'Please enroll in this course first.');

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
    throw new Refusal(403, 'Please complete previous chapters to unlock');
  }
  return { course, outline, progress, lesson };
}

/** `reachLesson`, for a call that does not name the course. */
export async function reachLessonById(db: Db, vetId: number, id: number): Promise<LessonStudy> {
  const rows = await db.select({ id: lessons.courseId }).from(lessons).where(eq(lessons.id, id));
  return reachLesson(db, { vetId, courseId: found(rows, 'lesson').id }, id);
}
