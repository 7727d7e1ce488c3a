import type { Answer } from '@vetportal/contract/call';
import { quizChanged, unansweredQuestions } from '@vetportal/contract/learning';
import type { QuizResult, viewGrades } from '@vetportal/contract/learning';
import { desc, eq, inArray } from 'drizzle-orm';
import type { Db } from '../../../platform/db/database';
import { only } from '../../../platform/db/rows';
import { ConflictError, NotFoundError, ValidationError } from '../../../platform/errors';
import { questionsOf, type QuizQuestion } from '../curriculum';
import { questions as allQuestions } from '../tables';
import { holdSeat, loadSeat, reachLesson, studyOf } from './access';
import type { LessonStudy, Seat, Study } from './access';
import { flawOf, gradeQuiz, type Choices, type Graded } from './grading';
import { percentageOf, unlockChapters } from './progress';
import { markCompleted, markLastStudied } from './studying';
import { questionResults, quizAttempts, quizViews } from './tables';

const flaws = {
  unanswered: unansweredQuestions,
  unknown: 'An answer names a question or an option that this quiz does not have.',
};

const noSuchQuiz = () => new NotFoundError('There is no such quiz.');

const quizChangedError = () =>
  new ConflictError(
    'This quiz has changed since you began. Please check your answers and submit again.',
    { code: quizChanged },
  );

/** Loads the questions. Opening or attempting a quiz also unlocks its chapter permanently. */
async function beginQuiz(tx: Db, { lesson, progress }: LessonStudy): Promise<QuizQuestion[]> {
  if (lesson.type !== 'Quiz') throw noSuchQuiz();
  await unlockChapters(tx, [{ progress, chapterIds: [lesson.chapterId] }]);
  return questionsOf(tx, lesson.id);
}

/** Returns a quiz's questions and revision, and records that the vet has seen that revision. */
export async function openQuiz(
  tx: Db,
  vetId: number,
  lessonId: number,
  now: Date,
): Promise<{ questions: QuizQuestion[]; revision: number }> {
  const seat = await loadSeat(tx, vetId, lessonId);
  await holdSeat(tx, seat, now);
  const study = await reachLesson(tx, seat, lessonId);
  const questions = await beginQuiz(tx, study);
  const { revision } = study.lesson;
  await tx
    .insert(quizViews)
    .values({ enrolmentId: study.progress.enrolmentId, lessonId, revision })
    .onConflictDoUpdate({ target: [quizViews.enrolmentId, quizViews.lessonId], set: { revision } });
  return { questions, revision };
}

/** The revision of each quiz in the course that the vet last fetched, by lesson id. */
async function loadSeenRevisions(db: Db, { progress }: Study): Promise<Map<number, number>> {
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
  seat: Seat,
  { choices, revision }: Submission,
): Promise<number> {
  if (choices.size === 0) throw new ValidationError(unansweredQuestions);
  const [question] = await db
    .select({ lessonId: allQuestions.lessonId })
    .from(allQuestions)
    .where(inArray(allQuestions.id, [...choices.keys()]))
    .limit(1);
  if (question) return question.lessonId;

  // An edit may have replaced every question.
  const study = await studyOf(db, seat);
  const seen = await loadSeenRevisions(db, study);
  const anyEdited = study.outline
    .flatMap((chapter) => chapter.lessons)
    .some((lesson) => seen.has(lesson.id) && (revision ?? seen.get(lesson.id)) !== lesson.revision);
  throw anyEdited ? quizChangedError() : noSuchQuiz();
}

/** Grades and records an attempt, unless the quiz has been edited since the vet saw it. */
export async function attemptQuiz(
  tx: Db,
  seat: Seat,
  submission: Submission,
  now: Date,
): Promise<QuizResult> {
  const { lessonId, revision, choices } = submission;
  await holdSeat(tx, seat, now);
  const study = await reachLesson(
    tx,
    seat,
    lessonId ?? (await findAnsweredQuiz(tx, seat, submission)),
  );
  const { lesson } = study;
  const questions = await beginQuiz(tx, study);
  const seen = revision ?? (await loadSeenRevisions(tx, study)).get(lesson.id);
  if (seen !== undefined && seen !== lesson.revision) throw quizChangedError();

  const flaw = flawOf(questions, choices);
  // A submission without a revision may predate the last fetch, as when it comes from another tab.
  if (flaw === 'unknown' && revision === null && lesson.revision > 1) throw quizChangedError();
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
  const attempt = { enrolmentId, lessonId: lesson.id, grade, passed };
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
