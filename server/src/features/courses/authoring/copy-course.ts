import { eq, inArray } from 'drizzle-orm';
import { asNewRow, toCopyTitle } from '../../../platform/db/copies';
import type { Db } from '../../../platform/db/database';
import { expectOne } from '../../../platform/db/rows';
import { isTextLesson } from '../curriculum';
import { chapters, courses, creators, lessons, options, questions, type Course } from '../tables';
import { copyLessonText } from '../text-lessons/content';

/** Keeps a statement within the database's limit on parameters. */
const optionsPerInsert = 2000;

/**
 * Copies a locked course as a draft, and returns the copy's id. The two share their files, each of
 * which is stored for as long as either refers to it.
 */
export async function copyCourse(tx: Db, source: Course, now: Date): Promise<number> {
  const row = {
    ...source,
    ...asNewRow,
    overallRevision: undefined,
    title: toCopyTitle(source.title),
    // A regulator numbers each programme, and the old number must not reach new certificates.
    accreditationNumber: '',
    published: false,
    publishedAt: null,
    createdAt: now,
  };
  const { id: courseId } = expectOne(await tx.insert(courses).values(row).returning());

  for (const creator of await tx.select().from(creators).where(eq(creators.courseId, source.id))) {
    await tx.insert(creators).values({ ...creator, id: undefined, courseId });
  }
  const sourceChapters = tx.select().from(chapters).where(eq(chapters.courseId, source.id));
  for (const chapter of await sourceChapters.orderBy(chapters.id)) {
    const copy = { ...chapter, ...asNewRow, courseId };
    const { id: chapterId } = expectOne(await tx.insert(chapters).values(copy).returning());
    await copyLessons(tx, chapter.id, { courseId, chapterId });
  }
  return courseId;
}

async function copyLessons(
  tx: Db,
  fromChapterId: number,
  to: { courseId: number; chapterId: number },
): Promise<void> {
  const sourceLessons = tx.select().from(lessons).where(eq(lessons.chapterId, fromChapterId));
  for (const lesson of await sourceLessons.orderBy(lessons.id)) {
    const copy = { ...lesson, ...asNewRow, ...to };
    const { id } = expectOne(await tx.insert(lessons).values(copy).returning({ id: lessons.id }));
    if (lesson.type === 'Quiz') await copyQuestions(tx, lesson.id, id);
    if (isTextLesson(lesson)) await copyLessonText(tx, lesson.id, id);
  }
}

/** A pool may have hundreds of questions, so they are not copied one by one. */
async function copyQuestions(tx: Db, fromLessonId: number, lessonId: number): Promise<void> {
  const originals = await tx
    .select()
    .from(questions)
    .where(eq(questions.lessonId, fromLessonId))
    .orderBy(questions.id);
  if (originals.length === 0) return;
  const originalIds = originals.map(({ id }) => id);
  const originalOptions = await tx
    .select()
    .from(options)
    .where(inArray(options.questionId, originalIds))
    .orderBy(options.id);

  const copies = await tx
    .insert(questions)
    .values(originals.map((question) => ({ ...question, id: undefined, lessonId })))
    .returning({ id: questions.id });
  const optionRows = copies.flatMap(({ id: questionId }, index) =>
    originalOptions
      .filter((option) => option.questionId === originalIds[index])
      .map((option) => ({ ...option, id: undefined, questionId })),
  );
  for (let start = 0; start < optionRows.length; start += optionsPerInsert) {
    await tx.insert(options).values(optionRows.slice(start, start + optionsPerInsert));
  }
}
