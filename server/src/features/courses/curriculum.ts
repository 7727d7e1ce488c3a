import { eq, getTableColumns, inArray, sql } from 'drizzle-orm';
import type { Db } from '../../platform/db/database';
import {
  chapters,
  lessons,
  options,
  questions,
  type Chapter,
  type Lesson,
  type Option,
  type Question,
} from './tables';

/** A lesson without its captions' text, which can be long. */
export type LessonOutline = Omit<Lesson, 'captions'> & {
  hasCaptions: boolean;
  questionCount: number;
};

export type ChapterOutline = Chapter & { lessons: LessonOutline[] };

export type QuizQuestion = Question & { options: Option[] };

/** Every chapter of a course, empty ones included, with its lessons, all in order. */
export async function curriculumOf(db: Db, courseId: number): Promise<ChapterOutline[]> {
  const { captions, ...outline } = getTableColumns(lessons);
  const allChapters = await db
    .select()
    .from(chapters)
    .where(eq(chapters.courseId, courseId))
    .orderBy(chapters.position, chapters.id);
  const allLessons = await db
    .select({
      ...outline,
      hasCaptions: sql<boolean>`${captions} is not null`,
      questionCount: db.$count(questions, eq(questions.lessonId, lessons.id)),
    })
    .from(lessons)
    .where(eq(lessons.courseId, courseId))
    .orderBy(lessons.position, lessons.id);
  return allChapters.map((chapter) => ({
    ...chapter,
    lessons: allLessons.filter((lesson) => lesson.chapterId === chapter.id),
  }));
}

/** The questions of quizzes, with their options, in order. One statement, so never half an edit. */
export async function questionsOf(db: Db, ...lessonIds: number[]): Promise<QuizQuestion[]> {
  const rows = await db
    .select({ question: questions, option: options })
    .from(questions)
    .innerJoin(options, eq(options.questionId, questions.id))
    .where(inArray(questions.lessonId, lessonIds))
    .orderBy(questions.position, questions.id, options.position, options.id);
  const byId = new Map<number, QuizQuestion>();
  for (const { question, option } of rows) {
    const entry = byId.get(question.id) ?? { ...question, options: [] };
    entry.options.push(option);
    byId.set(question.id, entry);
  }
  return [...byId.values()];
}
