import type { saveQuiz } from '@vetportal/contract/authoring-quiz';
import type { Checked } from '@vetportal/contract/call';
import { and, eq, inArray, notInArray, sql } from 'drizzle-orm';
import type { Db } from '../../../platform/db/database';
import { nextRevision } from '../../../platform/db/revisions';
import { found, NotFoundError, ValidationError } from '../../../platform/errors';
import { questionsOf, type QuizQuestion } from '../curriculum';
import { allowedSeconds } from '../durations';
import { lessons, options, questions, type Lesson } from '../tables';
import { chapterIn } from './chapters';
import { appendLesson } from './lessons';
import { lessonIdOf, type InLesson } from './locking';
import { draftQuestions, ruleBrokenBy, type QuestionDraft } from './quiz-drafts';
import type { Parts } from './replacement';

export type Quiz = Lesson & { questions: QuizQuestion[] };

export async function quizOf(db: Db, within: InLesson): Promise<Quiz> {
  const thisQuiz = and(eq(lessons.id, await lessonIdOf(db, within)), eq(lessons.type, 'Quiz'));
  const lesson = found(await db.select().from(lessons).where(thisQuiz), 'quiz');
  return { ...lesson, questions: await questionsOf(db, lesson.id) };
}

export interface QuizEdit {
  name?: string;
  /** The complete new list of questions. */
  questions?: QuestionDraft[];
  begunFrom?: number | null;
}

export async function reviseQuiz(tx: Db, quiz: Lesson, edit: QuizEdit): Promise<void> {
  const revision = nextRevision(quiz, edit.begunFrom, 'quiz');
  await tx.update(lessons).set({ name: edit.name, revision }).where(eq(lessons.id, quiz.id));
  if (edit.questions) await writeQuestions(tx, quiz.id, edit.questions);
}

export async function writeQuiz(
  tx: Db,
  { data }: Checked<typeof saveQuiz, 'body'>,
  parts: Parts,
): Promise<void> {
  const { course_id: courseId, course_level2_id: id, content_name: name } = data;
  const chapter = await chapterIn(tx, courseId, data.course_level1_id);
  if (!id) {
    const content = { type: 'Quiz', seconds: allowedSeconds.Quiz } as const;
    const lesson = await appendLesson(tx, { courseId, chapterId: chapter.id, name, ...content });
    await writeQuestions(tx, lesson.id, draftQuestions(data.questions, parts));
    return;
  }
  const quiz = await quizOf(tx, { lesson: id });
  if (quiz.courseId !== courseId) throw new NotFoundError('There is no such quiz.');
  const drafts = draftQuestions(data.questions, parts, quiz.questions);
  await reviseQuiz(tx, quiz, { name, questions: drafts, begunFrom: data.revision });
}

/** Existing questions and options keep their ids, so a vet with the quiz open can submit it. */
async function writeQuestions(tx: Db, lessonId: number, drafts: QuestionDraft[]): Promise<void> {
  const broken = ruleBrokenBy(drafts);
  if (broken) throw new ValidationError(`${broken}.`);

  const kept = drafts.flatMap(({ id }) => id ?? []);
  await tx
    .delete(questions)
    .where(and(eq(questions.lessonId, lessonId), notInArray(questions.id, kept)));
  const written = await tx
    .insert(questions)
    .values(
      drafts.map(({ id, text, image }, position) => ({ id, lessonId, position, text, image })),
    )
    .onConflictDoUpdate({
      target: questions.id,
      set: {
        position: sql`excluded.position`,
        text: sql`excluded.text`,
        image: sql`excluded.image`,
      },
    })
    .returning();

  const rows = written.flatMap((question) =>
    drafts[question.position]?.options.map((option, position) => ({
      ...option,
      question_id: question.id,
      position,
    })),
  );
  // No foreign key refers to an option, so all are deleted and inserted again. They are sent as
  // one JSON parameter, because PostgreSQL limits the number of parameters in a statement.
  await tx.delete(options).where(inArray(options.questionId, kept));
  await tx.execute(sql`
    insert into ${options} (id, question_id, position, text, image, correct)
    select coalesce(id, nextval(pg_get_serial_sequence('options', 'id'))),
      question_id, position, text, image, correct
    from json_populate_recordset(null::${options}, ${JSON.stringify(rows)}::text::json)`);
}
