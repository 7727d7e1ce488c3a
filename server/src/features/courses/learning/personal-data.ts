import { eq } from 'drizzle-orm';
import type { Db } from '../../../platform/db/database';
import { courses, lessons } from '../tables';
import {
  completions,
  courseBookmarks,
  courseRatings,
  enrolments,
  playbacks,
  quizAttempts,
  quizGrants,
} from './tables';

export async function loadLearningData(
  db: Db,
  accountId: number,
): Promise<Record<string, unknown>> {
  const course = courses.title;
  const isOwnEnrolment = eq(enrolments.accountId, accountId);
  const { enrolledAt, lastActiveAt, finishedAt } = enrolments;
  const { completedAt, position } = completions;
  const { grade, passed, submittedAt } = quizAttempts;
  return {
    'Course enrolments': await db
      .select({ course, enrolledAt, lastActiveAt, finishedAt })
      .from(enrolments)
      .innerJoin(courses, eq(courses.id, enrolments.courseId))
      .where(isOwnEnrolment)
      .orderBy(enrolledAt),
    'Completed lessons': await db
      .select({ course, lesson: lessons.name, completedAt, position })
      .from(completions)
      .innerJoin(enrolments, eq(enrolments.id, completions.enrolmentId))
      .innerJoin(lessons, eq(lessons.id, completions.lessonId))
      .innerJoin(courses, eq(courses.id, lessons.courseId))
      .where(isOwnEnrolment)
      .orderBy(completedAt),
    'Played recordings': await db
      .select({
        course,
        lesson: lessons.name,
        playedSeconds: playbacks.playedSeconds,
        played: playbacks.played,
        position: playbacks.position,
        lastPlayedAt: playbacks.lastContactAt,
      })
      .from(playbacks)
      .innerJoin(enrolments, eq(enrolments.id, playbacks.enrolmentId))
      .innerJoin(lessons, eq(lessons.id, playbacks.lessonId))
      .innerJoin(courses, eq(courses.id, lessons.courseId))
      .where(isOwnEnrolment)
      .orderBy(playbacks.lastContactAt),
    'Quiz attempts': await db
      .select({ course, quiz: lessons.name, grade, passed, submittedAt })
      .from(quizAttempts)
      .innerJoin(enrolments, eq(enrolments.id, quizAttempts.enrolmentId))
      .innerJoin(lessons, eq(lessons.id, quizAttempts.lessonId))
      .innerJoin(courses, eq(courses.id, lessons.courseId))
      .where(isOwnEnrolment)
      .orderBy(submittedAt),
    'Extra quiz attempts granted': await db
      .select({ course, quiz: lessons.name, grantedAt: quizGrants.grantedAt })
      .from(quizGrants)
      .innerJoin(enrolments, eq(enrolments.id, quizGrants.enrolmentId))
      .innerJoin(lessons, eq(lessons.id, quizGrants.lessonId))
      .innerJoin(courses, eq(courses.id, lessons.courseId))
      .where(isOwnEnrolment)
      .orderBy(quizGrants.grantedAt),
    'Course ratings': await db
      .select({ course, score: courseRatings.score })
      .from(courseRatings)
      .innerJoin(courses, eq(courses.id, courseRatings.courseId))
      .where(eq(courseRatings.accountId, accountId)),
    'Course bookmarks': await db
      .select({ course })
      .from(courseBookmarks)
      .innerJoin(courses, eq(courses.id, courseBookmarks.courseId))
      .where(eq(courseBookmarks.accountId, accountId)),
  };
}
