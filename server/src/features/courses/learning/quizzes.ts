import { createHash } from 'node:crypto';
import type { Answer } from '@vetportal/contract/call';
import { unansweredQuestions } from '@vetportal/contract/learning';
import type { QuizResult, viewGrades } from '@vetportal/contract/learning';
import { and, desc, eq, gt, inArray } from 'drizzle-orm';
import { after, SECOND } from '../../../platform/clock';
import type { Db } from '../../../platform/db/database';
import { only } from '../../../platform/db/rows';
import { found, NotFoundError, ValidationError } from '../../../platform/errors';
import { questionsOf, type QuizQuestion } from '../curriculum';
import { questions as allQuestions } from '../tables';
import { holdSeat, reachLesson, type LessonStudy, type Seat, type Study } from './access';
import { flawOf, gradeQuiz, type Choices, type Graded } from './grading';
import { percentageOf } from './progress';
import { markCompleted, markLastStudied } from './studying';
import { questionResults, quizAttempts } from './tables';

/** The same answers again within this time are a second press or a retry, not a second attempt. */
const repeatWindow = 30 * SECOND;

const flaws = {
  unanswered: unansweredQuestions,
  unknown: 'This quiz has changed since you began. Please check your answers and submit again.',
};

export function questionsIn(db: Db, { lesson }: LessonStudy): Promise<QuizQuestion[]> {
  if (lesson.type !== 'Quiz') throw new NotFoundError('There is no such quiz.');
  return questionsOf(db, lesson.id);
}

async function quizAnsweredBy(db: Db, choices: Choices): Promise<number> {
  if (choices.size === 0) throw new ValidationError(unansweredQuestions);
  const rows = await db
    .select({ id: allQuestions.lessonId })
    .from(allQuestions)
    .where(inArray(allQuestions.id, [...choices.keys()]))
    .limit(1);
  return found(rows, 'quiz').id;
}

export async function attemptQuiz(
  tx: Db,
  { lessonId, choices, ...seat }: Seat & { lessonId: number | null; choices: Choices },
  now: Date,
): Promise<QuizResult> {
  await holdSeat(tx, seat, now);
  const study = await reachLesson(tx, seat, lessonId ?? (await quizAnsweredBy(tx, choices)));
  const questions = await questionsIn(tx, study);
  const flaw = flawOf(questions, choices);
  if (flaw) throw new ValidationError(flaws[flaw]);

  const graded = gradeQuiz(questions, choices);
  await recordAttempt(tx, study, { ...graded, choices }, now);
  await markLastStudied(tx, study);
  return {
    passed: graded.passed,
    grade: graded.grade,
    question_id: graded.wrongIds,
    course_completion: graded.passed
      ? await markCompleted(tx, study, now)
      : percentageOf(study.progress, study.outline),
  };
}

async function recordAttempt(
  tx: Db,
  { progress: { enrolmentId }, lesson }: LessonStudy,
  { choices, wrongIds, grade, passed }: Graded & { choices: Choices },
  now: Date,
): Promise<void> {
  const chosen = [...choices.values()].flatMap((ids) => [...ids]).sort((a, b) => a - b);
  const fingerprint = createHash('sha256')
    .update(JSON.stringify([chosen, wrongIds]))
    .digest('hex');
  const [latest] = await tx
    .select({ fingerprint: quizAttempts.fingerprint })
    .from(quizAttempts)
    .where(
      and(
        eq(quizAttempts.enrolmentId, enrolmentId),
        eq(quizAttempts.lessonId, lesson.id),
        gt(quizAttempts.submittedAt, after(now, -repeatWindow)),
      ),
    )
    .orderBy(desc(quizAttempts.id))
    .limit(1);
  if (latest?.fingerprint === fingerprint) return;

  const attempt = { enrolmentId, lessonId: lesson.id, grade, passed, fingerprint };
  const { id: attemptId } = only(
    await tx
      .insert(quizAttempts)
      .values({ ...attempt, submittedAt: now })
      .returning(),
  );
  await tx.insert(questionResults).values(
    [...choices.keys()].map((questionId) => ({
      attemptId,
      questionId,
      correct: !wrongIds.includes(questionId),
    })),
  );
}

/** Each quiz shows its best attempt, so a later failure does not undo a pass. */
export async function gradesOf(db: Db, study: Study): Promise<Answer<typeof viewGrades>> {
  const bestFirst = await db
    .select()
    .from(quizAttempts)
    .where(eq(quizAttempts.enrolmentId, study.progress.enrolmentId))
    .orderBy(desc(quizAttempts.grade), desc(quizAttempts.id));
  const grades: Answer<typeof viewGrades> = { attempted: [], not_attempted: [] };
  for (const lesson of study.outline.flatMap((chapter) => chapter.lessons)) {
    if (lesson.type !== 'Quiz') continue;
    const quiz = { course_level2_id: lesson.id, content_name: lesson.name };
    const attempts = bestFirst.filter(({ lessonId }) => lessonId === lesson.id);
    const [best] = attempts;
    if (!best) grades.not_attempted.push(quiz);
    else {
      grades.attempted.push({
        lesson_name: quiz,
        status: best.passed ? 'pass' : 'fail',
        grade: best.grade,
        end_timestamp: best.submittedAt.toISOString(),
        attempts: attempts.length,
      });
    }
  }
  return grades;
}
