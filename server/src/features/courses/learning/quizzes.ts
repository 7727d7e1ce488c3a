import { quizChangedCode, unansweredQuestionsMessage } from '@vetportal/contract/learning';
import type { QuizResult } from '@vetportal/contract/learning';
import {
  attemptSubmittedCode,
  attemptsUsedCode,
  limitsAttempts,
} from '@vetportal/contract/quiz-attempts';
import { eq, inArray } from 'drizzle-orm';
import type { Db } from '../../../platform/db/database';
import { expectOne } from '../../../platform/db/rows';
import {
  ConflictError,
  ForbiddenError,
  NotFoundError,
  ValidationError,
} from '../../../platform/errors';
import type { Platform } from '../../../platform/platform';
import { createToken } from '../../../platform/secrets/tokens';
import { loadQuestions, type QuizQuestion } from '../curriculum';
import { questions as allQuestions } from '../tables';
import { lockEnrolment, loadEnrolmentKey, requireLessonAccess, requireEnrolment } from './access';
import type { EnrolledLesson, EnrolmentKey, EnrolledCourse } from './access';
import { loadQuizStanding, type QuizStanding } from './attempt-history';
import { selectQuestions } from './attempt-questions';
import { validateSubmission, gradeQuiz, type Choices, type GradingResult } from './grading';
import { getCompletionPercentage, unlockChapters } from './progress';
import { markCompleted, saveLastLesson } from './lesson-progress';
import { toReviewResponse } from './quiz-results';
import { questionResults, quizAttempts, quizViews } from './tables';

const submissionErrors = {
  unanswered: unansweredQuestionsMessage,
  unknown: 'An answer names a question or an option that this quiz does not have.',
};

const quizNotFoundError = () => new NotFoundError('There is no such quiz.');

const quizChangedError = () =>
  new ConflictError(
    'This quiz has changed since you began. Please check your answers and submit again.',
    { code: quizChangedCode },
  );

const otherDrawError = () =>
  new ConflictError(
    'These are not the questions of your current attempt. Please answer those, and submit again.',
    { code: quizChangedCode },
  );

const attemptSubmittedError = () =>
  new ConflictError('This attempt has already been submitted.', { code: attemptSubmittedCode });

function attemptsUsedError({ passed, opensAt }: QuizStanding, now: Date): Error {
  const code = attemptsUsedCode;
  if (passed) {
    return new ForbiddenError('You have passed this quiz, and have no attempt left.', { code });
  }
  if (!opensAt)
    return new ForbiddenError('You have used all your attempts at this quiz.', { code });
  const retryAfterSeconds = Math.ceil((opensAt.getTime() - now.getTime()) / 1000);
  const message = 'You must wait before your next attempt at this quiz.';
  return new ForbiddenError(message, { code, retryAfterSeconds });
}

type QuizView = typeof quizViews.$inferSelect;

/** What the vet last fetched of each quiz in the course, by lesson id. */
async function loadViews(db: Db, { progress }: EnrolledCourse): Promise<Map<number, QuizView>> {
  const views = await db
    .select()
    .from(quizViews)
    .where(eq(quizViews.enrolmentId, progress.enrolmentId));
  return new Map(views.map((view) => [view.lessonId, view]));
}

/** Opening or attempting a quiz also unlocks its chapter permanently. */
async function beginQuiz(tx: Db, enrolled: EnrolledLesson, now: Date) {
  const { lesson, progress } = enrolled;
  if (lesson.type !== 'Quiz') throw quizNotFoundError();
  await unlockChapters(tx, [{ progress, chapterIds: [lesson.chapterId] }]);
  const quizKey = { enrolmentId: progress.enrolmentId, lessonId: lesson.id };
  return {
    quizKey,
    pool: await loadQuestions(tx, lesson.id),
    standing: await loadQuizStanding(tx, quizKey, now),
    view: (await loadViews(tx, enrolled)).get(lesson.id),
  };
}

/** Returns the current attempt's questions and the quiz's revision, and records what the vet saw. */
export async function openQuiz(
  tx: Db,
  vetId: number,
  lessonId: number,
  now: Date,
): Promise<{ questions: QuizQuestion[]; revision: number; attempt?: number }> {
  const enrolmentKey = await loadEnrolmentKey(tx, vetId, lessonId);
  await lockEnrolment(tx, enrolmentKey, now);
  const enrolled = await requireLessonAccess(tx, enrolmentKey, lessonId);
  const { quizKey, pool, standing, view } = await beginQuiz(tx, enrolled, now);
  const { revision, draw } = enrolled.lesson;

  // A vet with no attempt left keeps their last draw, so that they see no more of the pool.
  const { seed, attemptIndex } =
    view?.seed && (view.attemptIndex === standing.used || standing.left === 0)
      ? { seed: view.seed, attemptIndex: view.attemptIndex }
      : { seed: createToken(), attemptIndex: standing.used };
  const seen = { revision, seed, attemptIndex };
  await tx
    .insert(quizViews)
    .values({ ...quizKey, ...seen })
    .onConflictDoUpdate({ target: [quizViews.enrolmentId, quizViews.lessonId], set: seen });
  const { rules } = enrolled.course;
  return {
    questions: selectQuestions(pool, { seed, draw, shuffle: rules.shuffle }),
    revision,
    attempt: limitsAttempts(rules) ? standing.used + 1 : undefined,
  };
}

interface Submission {
  lessonId: number | null;
  revision: number | null;
  attempt: number | null;
  choices: Choices;
}

/** Finds the quiz's lesson id from the question ids, for a submission without a lesson id. */
async function findAnsweredQuiz(
  db: Db,
  enrolmentKey: EnrolmentKey,
  { choices, revision }: Submission,
): Promise<number> {
  if (choices.size === 0) throw new ValidationError(unansweredQuestionsMessage);
  const [question] = await db
    .select({ lessonId: allQuestions.lessonId })
    .from(allQuestions)
    .where(inArray(allQuestions.id, [...choices.keys()]))
    .limit(1);
  if (question) return question.lessonId;

  // An edit may have replaced every question.
  const enrolled = await requireEnrolment(db, enrolmentKey);
  const views = await loadViews(db, enrolled);
  const anyEdited = enrolled.outline
    .flatMap((chapter) => chapter.lessons)
    .some(
      (lesson) =>
        views.has(lesson.id) && (revision ?? views.get(lesson.id)?.revision) !== lesson.revision,
    );
  throw anyEdited ? quizChangedError() : quizNotFoundError();
}

/** The questions that a submission must answer. Throws if it answers others of the pool. */
function requireAskedQuestions(
  { pool, standing, view }: Awaited<ReturnType<typeof beginQuiz>>,
  draw: number | null,
  choices: Choices,
): QuizQuestion[] {
  if (draw === null || draw >= pool.length) return pool;
  if (!view?.seed || view.attemptIndex !== standing.used) throw otherDrawError();
  const drawn = selectQuestions(pool, { seed: view.seed, draw, shuffle: false });
  if (pool.some((each) => choices.has(each.id) && !drawn.includes(each))) throw otherDrawError();
  return drawn;
}

/**
 * Grades and records an attempt, unless the vet has none left or the quiz has been edited since they
 * saw it. The lock on the enrolment makes simultaneous submissions count one after another.
 */
export async function attemptQuiz(
  tx: Db,
  { files, clock }: Platform,
  enrolmentKey: EnrolmentKey,
  submission: Submission,
): Promise<QuizResult> {
  const now = clock.now();
  const { lessonId, revision, attempt, choices } = submission;
  await lockEnrolment(tx, enrolmentKey, now);
  const enrolled = await requireLessonAccess(
    tx,
    enrolmentKey,
    lessonId ?? (await findAnsweredQuiz(tx, enrolmentKey, submission)),
  );
  const { lesson, course } = enrolled;
  const quiz = await beginQuiz(tx, enrolled, now);
  if (quiz.standing.left === 0) throw attemptsUsedError(quiz.standing, now);
  if (attempt && attempt <= quiz.standing.used) throw attemptSubmittedError();
  const seenRevision = revision ?? quiz.view?.revision;
  if (seenRevision !== undefined && seenRevision !== lesson.revision) throw quizChangedError();

  const questions = requireAskedQuestions(quiz, lesson.draw, choices);
  const validationError = validateSubmission(questions, choices);
  // A submission without a revision may predate the last fetch, as when it comes from another tab.
  if (validationError === 'unknown' && revision === null && lesson.revision > 1)
    throw quizChangedError();
  if (validationError) throw new ValidationError(submissionErrors[validationError]);

  const graded = gradeQuiz(questions, choices, course.rules.pass_mark);
  const { passed, grade, wrongIds } = graded;
  await recordAttempt(
    tx,
    enrolled,
    { ...graded, choices, opensRound: quiz.standing.opensRound },
    now,
  );
  await saveLastLesson(tx, enrolled);
  if (!passed) {
    return {
      passed,
      grade,
      question_id: course.rules.show_marks ? wrongIds : [],
      course_completion: getCompletionPercentage(enrolled.progress, enrolled.outline),
    };
  }
  return {
    passed,
    grade,
    question_id: wrongIds,
    review: questions.map((each) => toReviewResponse(files, each, !wrongIds.includes(each.id))),
    course_completion: await markCompleted(tx, enrolled, now),
  };
}

async function recordAttempt(
  tx: Db,
  { progress: { enrolmentId }, lesson }: EnrolledLesson,
  { choices, wrongIds, ...outcome }: GradingResult & { choices: Choices; opensRound: boolean },
  now: Date,
): Promise<void> {
  const attempt = { enrolmentId, lessonId: lesson.id, ...outcome };
  const { id: attemptId } = expectOne(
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
