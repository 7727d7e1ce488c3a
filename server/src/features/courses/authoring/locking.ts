import { eq } from 'drizzle-orm';
import type { Db } from '../../../platform/db/database';
import { firstOrNotFound } from '../../../platform/errors';
import { chapters, courses, lessons, options, questions, type Course } from '../tables';

/** Identifies a lesson, by its own id or by the id of one of its questions or options. */
export type LessonRef = { lesson: number } | { question: number } | { option: number };

/** Identifies a course, by its own id or by the id of any part of it. */
export type CourseRef = { course: number } | { chapter: number } | LessonRef;

/**
 * Every edit first locks the course's row, so it cannot overlap with another edit or with a vet's
 * progress update. Read the course's parts after locking: an earlier read may be stale.
 */
export async function lockCourse(tx: Db, ref: CourseRef): Promise<Course> {
  const thisCourse = eq(courses.id, await resolveCourseId(tx, ref));
  return firstOrNotFound(
    await tx.select().from(courses).where(thisCourse).for('no key update'),
    'course',
  );
}

async function resolveCourseId(db: Db, ref: CourseRef): Promise<number> {
  if ('course' in ref) return ref.course;
  if ('chapter' in ref) {
    const rows = await db.select().from(chapters).where(eq(chapters.id, ref.chapter));
    return firstOrNotFound(rows, 'chapter').courseId;
  }
  const thisLesson = eq(lessons.id, await resolveLessonId(db, ref));
  const rows = await db.select({ courseId: lessons.courseId }).from(lessons).where(thisLesson);
  return firstOrNotFound(rows, 'lesson').courseId;
}

export async function resolveLessonId(db: Db, ref: LessonRef): Promise<number> {
  if ('lesson' in ref) return ref.lesson;
  const question = db.select({ lessonId: questions.lessonId }).from(questions);
  if ('question' in ref) {
    return firstOrNotFound(await question.where(eq(questions.id, ref.question)), 'question')
      .lessonId;
  }
  const option = question.innerJoin(options, eq(options.questionId, questions.id));
  return firstOrNotFound(await option.where(eq(options.id, ref.option)), 'option').lessonId;
}
