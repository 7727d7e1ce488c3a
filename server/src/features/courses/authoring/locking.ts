import { eq } from 'drizzle-orm';
import type { Db } from '../../../platform/db/database';
import { found } from '../../../platform/errors';
import { chapters, courses, lessons, options, questions, type Course } from '../tables';

/** Identifies a lesson, by its own id or by the id of one of its questions or options. */
export type InLesson = { lesson: number } | { question: number } | { option: number };

/** Identifies a course, by its own id or by the id of any part of it. */
export type Within = { course: number } | { chapter: number } | InLesson;

/**
 * Every edit first locks the course's row, so it cannot overlap with another edit or with a vet's
 * progress update. Read the course's parts after locking: an earlier read may be stale.
 */
export async function lockCourse(tx: Db, within: Within): Promise<Course> {
  const thisCourse = eq(courses.id, await courseIdOf(tx, within));
  return found(await tx.select().from(courses).where(thisCourse).for('no key update'), 'course');
}

async function courseIdOf(db: Db, within: Within): Promise<number> {
  if ('course' in within) return within.course;
  if ('chapter' in within) {
    const rows = await db.select().from(chapters).where(eq(chapters.id, within.chapter));
    return found(rows, 'chapter').courseId;
  }
  const thisLesson = eq(lessons.id, await lessonIdOf(db, within));
  const rows = await db.select({ courseId: lessons.courseId }).from(lessons).where(thisLesson);
  return found(rows, 'lesson').courseId;
}

export async function lessonIdOf(db: Db, within: InLesson): Promise<number> {
  if ('lesson' in within) return within.lesson;
  const question = db.select({ lessonId: questions.lessonId }).from(questions);
  if ('question' in within) {
    return found(await question.where(eq(questions.id, within.question)), 'question').lessonId;
  }
  const option = question.innerJoin(options, eq(options.questionId, questions.id));
  return found(await option.where(eq(options.id, within.option)), 'option').lessonId;
}
