import { createHash } from 'node:crypto';
import type { saveQuiz } from '@vetportal/contract/authoring-quiz';
import type { Validated } from '@vetportal/contract/call';
import { and, eq, inArray, notInArray, sql } from 'drizzle-orm';
import type { Db } from '../../../platform/db/database';
import { requireNextRevision } from '../../../platform/db/revisions';
import { firstOrNotFound, NotFoundError, ValidationError } from '../../../platform/errors';
import { loadQuestions, type QuizQuestion } from '../curriculum';
import { nominalSeconds } from '../durations';
import { lessons, options, questions, type Lesson } from '../tables';
import { requireChapter } from './chapters';
import { appendLesson } from './lessons';
import { resolveLessonId, type LessonRef } from './locking';
import { toQuestionDrafts, validateQuiz, type QuestionDraft } from './quiz-drafts';
import type { FileParts } from './file-parts';

export type Quiz = Lesson & { questions: QuizQuestion[] };

export async function loadQuiz(db: Db, lessonRef: LessonRef): Promise<Quiz> {
  const thisQuiz = and(
    eq(lessons.id, await resolveLessonId(db, lessonRef)),
    eq(lessons.type, 'Quiz'),
  );
  const lesson = firstOrNotFound(await db.select().from(lessons).where(thisQuiz), 'quiz');
  return { ...lesson, questions: await loadQuestions(db, lesson.id) };
}

export interface QuizEdit {
  name?: string;
  draw?: number | null;
  /** The complete new list of questions. */
  questions?: QuestionDraft[];
  baseRevision?: number | null;
}

function requireDrawWithinPool(draw: number | null | undefined, poolSize: number): void {
  if (draw && draw > poolSize) {
    const message = `An attempt cannot have ${draw} questions, because the quiz has only ${poolSize}.`;
    throw new ValidationError(message, { field: 'draw' });
  }
}

export async function updateQuiz(tx: Db, quiz: Quiz, edit: QuizEdit): Promise<void> {
  const { name, draw } = edit;
  const revision = requireNextRevision(quiz, edit.baseRevision, 'quiz');
  requireDrawWithinPool(draw, (edit.questions ?? quiz.questions).length);
  await tx.update(lessons).set({ name, draw, revision }).where(eq(lessons.id, quiz.id));
  if (edit.questions) await replaceQuestions(tx, quiz.id, edit.questions);
}

export async function upsertQuiz(
  tx: Db,
  { data }: Validated<typeof saveQuiz, 'body'>,
  parts: FileParts,
): Promise<void> {
  const { course_id: courseId, course_level2_id: id, content_name: name, draw } = data;
  const chapter = await requireChapter(tx, courseId, data.course_level1_id);
  if (!id) {
    requireDrawWithinPool(draw, data.questions.length);
    const content = { type: 'Quiz', seconds: nominalSeconds.Quiz, draw } as const;
    const lesson = await appendLesson(tx, { courseId, chapterId: chapter.id, name, ...content });
    await replaceQuestions(tx, lesson.id, toQuestionDrafts(data.questions, parts));
    return;
  }
  const quiz = await loadQuiz(tx, { lesson: id });
  if (quiz.courseId !== courseId) throw new NotFoundError('There is no such quiz.');
  const drafts = toQuestionDrafts(data.questions, parts, quiz.questions);
  await updateQuiz(tx, quiz, { name, draw, questions: drafts, baseRevision: data.revision });
}

/** Existing questions and options keep their ids, so a vet with the quiz open can submit it. */
async function replaceQuestions(tx: Db, lessonId: number, drafts: QuestionDraft[]): Promise<void> {
  const validationError = validateQuiz(drafts);
  if (validationError) throw new ValidationError(`${validationError}.`);

  const existingIds = drafts.flatMap(({ id }) => id ?? []);
  await tx
    .delete(questions)
    .where(and(eq(questions.lessonId, lessonId), notInArray(questions.id, existingIds)));
  const written = await tx
    .insert(questions)
    .values(
      drafts.map(({ id, text, image, explanation }, position) => ({
        id,
        lessonId,
        position,
        text,
        image,
        explanation,
      })),
    )
    .onConflictDoUpdate({
      target: questions.id,
      set: {
        position: sql`excluded.position`,
        text: sql`excluded.text`,
        image: sql`excluded.image`,
        explanation: sql`excluded.explanation`,
      },
    })
    .returning();

  // New options get their ids in the order of a hash. Authors often write the correct option first,
  // and ids in that order would give it away in a shuffled quiz.
  const rows = written.flatMap((question) =>
    drafts[question.position]?.options
      .map((option, position) => ({
        ...option,
        question_id: question.id,
        position,
        rank: createHash('sha256')
          .update([question.text, option.text, option.image].join())
          .digest('hex'),
      }))
      .sort((a, b) => a.rank.localeCompare(b.rank)),
  );
  // No foreign key refers to an option, so all are deleted and inserted again. They are sent as
  // one JSON parameter, because PostgreSQL limits the number of parameters in a statement.
  await tx.delete(options).where(inArray(options.questionId, existingIds));
  await tx.execute(sql`
    insert into ${options} (id, question_id, position, text, image, correct)
    select coalesce(id, nextval(pg_get_serial_sequence('options', 'id'))),
      question_id, position, text, image, correct
    from json_populate_recordset(null::${options}, ${JSON.stringify(rows)}::text::json)`);
}
