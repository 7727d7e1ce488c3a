import { eq, inArray, sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import type { Db } from '../../platform/db/database';
import { prepareSql } from '../../platform/db/prepared';
import { expectOne } from '../../platform/db/rows';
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
export type LessonOutline = Omit<
  Lesson,
  'captions' | 'captionsVersion' | 'courseId' | 'position'
> & {
  hasCaptions: boolean;
  questionCount: number;
};

export type ChapterOutline = Omit<Chapter, 'courseId' | 'position'> & { lessons: LessonOutline[] };

export type QuizQuestion = Question & { options: Option[] };

/** Its type is that of a PDF, so that programs which know only the four types keep working. */
export const isTextLesson = ({ type, file }: Pick<Lesson, 'type' | 'file'>): boolean =>
  type === 'Reading Material' && file === null;

/** Every chapter of a course, empty ones included, with its lessons, all in order. */
export const outlineJsonSql = (courseId: SQLWrapper): SQL => sql`(
  select coalesce(json_agg(chapter), '[]') from (
    select ${chapters.id}, ${chapters.name}, ${chapters.revision}, (
      select coalesce(json_agg(lesson), '[]') from (
        select ${lessons.id}, ${lessons.chapterId} as "chapterId", ${lessons.name}, ${lessons.type},
          ${lessons.file}, ${lessons.seconds}, ${lessons.draw}, ${lessons.revision},
          ${lessons.captions} is not null as "hasCaptions",
          case when ${lessons.type} = 'Quiz' then (
            select count(*) from ${questions} where ${questions.lessonId} = ${lessons.id})
            else 0 end as "questionCount"
        from ${lessons} where ${lessons.chapterId} = ${chapters.id}
        order by ${lessons.position}, ${lessons.id}) lesson) as lessons
    from ${chapters} where ${chapters.courseId} = ${courseId}
    order by ${chapters.position}, ${chapters.id}) chapter)`;

const outlineStatement = prepareSql<{ outline: ChapterOutline[] }>(
  sql`select ${outlineJsonSql(sql.placeholder('courseId'))} as outline`,
);

export async function loadCurriculum(db: Db, courseId: number): Promise<ChapterOutline[]> {
  return expectOne(await outlineStatement(db, { courseId })).outline;
}

/** Loads questions and options in order, in one statement so that it never sees half an edit. */
export async function loadQuestions(db: Db, ...lessonIds: number[]): Promise<QuizQuestion[]> {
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
