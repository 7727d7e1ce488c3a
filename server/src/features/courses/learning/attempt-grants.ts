import { grantAttempt } from '@vetportal/contract/quiz-attempts';
import { revisionConflictCode } from '@vetportal/contract/revisions';
import { and, eq } from 'drizzle-orm';
import type { Db } from '../../../platform/db/database';
import { requireRevision } from '../../../platform/db/revisions';
import { ConflictError, firstOrNotFound } from '../../../platform/errors';
import type { Api } from '../../../platform/http/api';
import type { Ownership } from '../../../platform/http/scope';
import type { Platform } from '../../../platform/platform';
import { accounts, lockUserScope } from '../../accounts';
import { courses, lessons } from '../tables';
import { loadQuizStanding, type QuizStanding } from './attempt-history';
import { enrolments, quizGrants } from './tables';

/** Locks the course and then the vet, in the order in which a submission and a course's edit do. */
async function lockGrantScope(tx: Db, vetId: number, lessonId: number): Promise<Ownership[]> {
  await tx
    .select({ id: courses.id })
    .from(courses)
    .innerJoin(lessons, eq(lessons.courseId, courses.id))
    .where(eq(lessons.id, lessonId))
    .for('share', { of: courses });
  return lockUserScope(tx, [vetId]);
}

/** Unlike `lockEnrolment`, it does not count as the vet's activity. */
async function lockEnrolledQuiz(tx: Db, vetId: number, lessonId: number) {
  const quiz = firstOrNotFound(
    await tx
      .select({ name: lessons.name, courseId: courses.id, courseTitle: courses.title })
      .from(lessons)
      .innerJoin(courses, eq(courses.id, lessons.courseId))
      .where(and(eq(lessons.id, lessonId), eq(lessons.type, 'Quiz'))),
    'quiz',
  );
  const enrolment = firstOrNotFound(
    await tx
      .select({ enrolmentId: enrolments.id, email: accounts.email })
      .from(enrolments)
      .innerJoin(accounts, eq(accounts.id, enrolments.accountId))
      .where(and(eq(enrolments.accountId, vetId), eq(enrolments.courseId, quiz.courseId)))
      .for('no key update', { of: enrolments }),
    'learner in this course',
  );
  return { quiz, ...enrolment };
}

function requireNoAttemptLeft(standing: QuizStanding, seenRevision?: number | null): void {
  const code = revisionConflictCode;
  if (standing.passed) throw new ConflictError('This vet has passed the quiz.', { code });
  if (standing.left !== 0) throw new ConflictError('This vet already has an attempt.', { code });
  const message = 'This vet has made another attempt meanwhile. Check it, then try again.';
  requireRevision(standing.revision, seenRevision, message);
}

export function attemptGrantRoutes(api: Api, { audit, clock, mail, settings }: Platform): void {
  api.handle(
    grantAttempt,
    async ({ tx, body, caller }) => {
      const { user_id: vetId, course_level2_id: lessonId } = body;
      const { quiz, enrolmentId, email } = await lockEnrolledQuiz(tx, vetId, lessonId);
      const now = clock.now();
      const standing = await loadQuizStanding(tx, { enrolmentId, lessonId }, now);
      requireNoAttemptLeft(standing, body.revision);

      await tx
        .insert(quizGrants)
        .values({ enrolmentId, lessonId, attemptIndex: standing.used, grantedAt: now });
      const subject = `${email}: ${quiz.courseTitle}, ${quiz.name}`;
      await audit(tx, caller, 'Granted quiz attempt', subject, vetId);
      await mail.queue(tx, {
        to: email,
        subject: `You have another attempt at ${quiz.name}`,
        paragraphs: [
          `An admin has given you one more attempt at the quiz "${quiz.name}" in the course "${quiz.courseTitle}". You can take it whenever you are ready.`,
        ],
        action: {
          label: 'Open the quiz',
          url: `${settings.publicUrl}/course/${quiz.courseId}?lesson=${lessonId}`,
        },
      });
      return { message: 'Another attempt has been granted' };
    },
    { scope: ({ body }, tx) => lockGrantScope(tx, body.user_id, body.course_level2_id) },
  );
}
