import type { ResponseOf } from '@vetportal/contract/call';
import type { ReviewedQuestion, viewGrades } from '@vetportal/contract/learning';
import { eq } from 'drizzle-orm';
import type { Db } from '../../../platform/db/database';
import { ForbiddenError } from '../../../platform/errors';
import type { Files } from '../../../platform/files/files';
import type { Platform } from '../../../platform/platform';
import { loadQuestions, type QuizQuestion } from '../curriculum';
import { toQuestionResponse } from '../question-response';
import type { EnrolledCourse, EnrolledLesson } from './access';
import { loadQuizStanding, loadQuizStandings, toAttemptsResponse } from './attempt-history';
import { questionResults } from './tables';

/** Only for an attempt that passed. Even then, the answer to a missed question stays secret. */
export function toReviewResponse(
  files: Files,
  question: QuizQuestion,
  wasRight: boolean,
): ReviewedQuestion {
  return {
    ...toQuestionResponse(files, question),
    explanation: question.explanation,
    answer_id: wasRight
      ? question.options.filter(({ correct }) => correct).map(({ id }) => id)
      : [],
    was_right: wasRight,
  };
}

/** The questions of the vet's latest pass that the quiz still has. The rest of a pool stays secret. */
export async function loadReview(
  { db, files, clock }: Platform,
  { progress: { enrolmentId }, lesson }: EnrolledLesson,
): Promise<ReviewedQuestion[]> {
  const quizKey = { enrolmentId, lessonId: lesson.id };
  const { latestPass } = await loadQuizStanding(db, quizKey, clock.now());
  if (!latestPass) throw new ForbiddenError('Pass this quiz to see its explanations.');
  const results = await db
    .select()
    .from(questionResults)
    .where(eq(questionResults.attemptId, latestPass.id));
  const marks = new Map(results.map(({ questionId, correct }) => [questionId, correct]));
  return (await loadQuestions(db, lesson.id)).flatMap((question) => {
    const wasRight = marks.get(question.id);
    return wasRight === undefined ? [] : toReviewResponse(files, question, wasRight);
  });
}

/** Each quiz shows its best attempt, so a later failure does not undo a pass. */
export async function loadGrades(
  db: Db,
  { outline, progress: { enrolmentId } }: EnrolledCourse,
  now: Date,
): Promise<ResponseOf<typeof viewGrades>> {
  const getStanding = await loadQuizStandings(db, [enrolmentId], now);
  const grades: ResponseOf<typeof viewGrades> = { attempted: [], not_attempted: [] };
  for (const lesson of outline.flatMap((chapter) => chapter.lessons)) {
    if (lesson.type !== 'Quiz') continue;
    const quiz = { course_level2_id: lesson.id, content_name: lesson.name };
    const standing = getStanding(enrolmentId, lesson.id);
    const { best } = standing;
    if (!best) grades.not_attempted.push(quiz);
    else {
      const { attempts, attempts_left, next_attempt_at } = toAttemptsResponse(standing);
      grades.attempted.push({
        lesson_name: quiz,
        status: best.passed ? 'pass' : 'fail',
        grade: best.grade,
        end_timestamp: best.submittedAt.toISOString(),
        attempts,
        attempts_left,
        next_attempt_at,
      });
    }
  }
  return grades;
}
