import type { ResponseOf } from '@vetportal/contract/call';
import { quizChangedCode, unansweredQuestionsMessage } from '@vetportal/contract/learning';
import type { QuizResult, viewGrades } from '@vetportal/contract/learning';
import { desc, eq, inArray } from 'drizzle-orm';
import type { Db } from '../../../platform/db/database';
import { expectOne } from '../../../platform/db/rows';
import { ConflictError, NotFoundError, ValidationError } from '../../../platform/errors';
import { loadQuestions, type QuizQuestion } from '../curriculum';
import { questions as allQuestions } from '../tables';
import { lockEnrolment, loadEnrolmentKey, requireLessonAccess, requireEnrolment } from './access';
import type { EnrolledLesson, EnrolmentKey, EnrolledCourse } from './access';
import { validateSubmission, gradeQuiz, type Choices, type GradingResult } from './grading';
import { getCompletionPercentage, unlockChapters } from './progress';
import { markCompleted, saveLastLesson } from './lesson-progress';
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

/** Loads the questions. Opening or attempting a quiz also unlocks its chapter permanently. */
async function beginQuiz(tx: Db, { lesson, progress }: EnrolledLesson): Promise<QuizQuestion[]> {
  if (lesson.type !== 'Quiz') throw quizNotFoundError();
  await unlockChapters(tx, [{ progress, chapterIds: [lesson.chapterId] }]);
  return loadQuestions(tx, lesson.id);
}

/** Returns a quiz's questions and revision, and records that the vet has seen that revision. */
export async function openQuiz(
  tx: Db,
  vetId: number,
  lessonId: number,
  now: Date,
): Promise<{ questions: QuizQuestion[]; revision: number }> {
  const enrolmentKey = await loadEnrolmentKey(tx, vetId, lessonId);
  await lockEnrolment(tx, enrolmentKey, now);
  const enrolled = await requireLessonAccess(tx, enrolmentKey, lessonId);
  const questions = await beginQuiz(tx, enrolled);
  const { revision } = enrolled.lesson;
  await tx
    .insert(quizViews)
    .values({ enrolmentId: enrolled.progress.enrolmentId, lessonId, revision })
    .onConflictDoUpdate({ target: [quizViews.enrolmentId, quizViews.lessonId], set: { revision } });
  return { questions, revision };
}

/** The revision of each quiz in the course that the vet last fetched, by lesson id. */
async function loadSeenRevisions(
  db: Db,
  { progress }: EnrolledCourse,
): Promise<Map<number, number>> {
  const views = await db
    .select()
    .from(quizViews)
    .where(eq(quizViews.enrolmentId, progress.enrolmentId));
  return new Map(views.map(({ lessonId, revision }) => [lessonId, revision]));
}

interface Submission {
  lessonId: number | null;
  revision: number | null;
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
  const seenRevisions = await loadSeenRevisions(db, enrolled);
  const anyEdited = enrolled.outline
    .flatMap((chapter) => chapter.lessons)
    .some(
      (lesson) =>
        seenRevisions.has(lesson.id) &&
        (revision ?? seenRevisions.get(lesson.id)) !== lesson.revision,
    );
  throw anyEdited ? quizChangedError() : quizNotFoundError();
}

/** Grades and records an attempt, unless the quiz has been edited since the vet saw it. */
export async function attemptQuiz(
  tx: Db,
  enrolmentKey: EnrolmentKey,
  submission: Submission,
  now: Date,
): Promise<QuizResult> {
  const { lessonId, revision, choices } = submission;
  await lockEnrolment(tx, enrolmentKey, now);
  const enrolled = await requireLessonAccess(
    tx,
    enrolmentKey,
    lessonId ?? (await findAnsweredQuiz(tx, enrolmentKey, submission)),
  );
  const { lesson } = enrolled;
  const questions = await beginQuiz(tx, enrolled);
  const seenRevision = revision ?? (await loadSeenRevisions(tx, enrolled)).get(lesson.id);
  if (seenRevision !== undefined && seenRevision !== lesson.revision) throw quizChangedError();

  const validationError = validateSubmission(questions, choices);
  // A submission without a revision may predate the last fetch, as when it comes from another tab.
  if (validationError === 'unknown' && revision === null && lesson.revision > 1)
    throw quizChangedError();
  if (validationError) throw new ValidationError(submissionErrors[validationError]);

  const graded = gradeQuiz(questions, choices);
  await recordAttempt(tx, enrolled, { ...graded, choices }, now);
  await saveLastLesson(tx, enrolled);
  return {
    passed: graded.passed,
    grade: graded.grade,
    question_id: graded.wrongIds,
    course_completion: graded.passed
      ? await markCompleted(tx, enrolled, now)
      : getCompletionPercentage(enrolled.progress, enrolled.outline),
  };
}

async function recordAttempt(
  tx: Db,
  { progress: { enrolmentId }, lesson }: EnrolledLesson,
  { choices, wrongIds, grade, passed }: GradingResult & { choices: Choices },
  now: Date,
): Promise<void> {
  const attempt = { enrolmentId, lessonId: lesson.id, grade, passed };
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

/** Each quiz shows its best attempt, so a later failure does not undo a pass. */
export async function loadGrades(
  db: Db,
  enrolled: EnrolledCourse,
): Promise<ResponseOf<typeof viewGrades>> {
  const bestFirst = await db
    .select()
    .from(quizAttempts)
    .where(eq(quizAttempts.enrolmentId, enrolled.progress.enrolmentId))
    .orderBy(desc(quizAttempts.grade), desc(quizAttempts.id));
  const grades: ResponseOf<typeof viewGrades> = { attempted: [], not_attempted: [] };
  for (const lesson of enrolled.outline.flatMap((chapter) => chapter.lessons)) {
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
