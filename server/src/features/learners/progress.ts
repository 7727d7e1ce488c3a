import type { CertificateWait } from '@vetportal/contract/certificate-waits';
import type { CertificateStatus } from '@vetportal/contract/certificates';
import type { EnrolmentProgress, Learner } from '@vetportal/contract/learners';
import { and, eq, inArray, sql } from 'drizzle-orm';
import { dayInCountrySql } from '../../platform/days';
import type { Db } from '../../platform/db/database';
import { accounts } from '../accounts';
import { certificates, waitingCertificates, waitsForSql } from '../certificates';
import {
  calculatePercentage,
  chapters,
  courses,
  enrolments,
  lessons,
  loadQuizStandings,
  toAttemptsResponse,
} from '../courses';
import { lessonCountColumns } from './percentage';
import { isReminderWaiting } from './reminders';
import { courseReminders } from './tables';

export const learnerDetailColumns = {
  user_id: accounts.id,
  full_name: accounts.name,
  email: accounts.email,
  registration_number: accounts.registrationNumber,
  country: sql<string>`coalesce(${accounts.country}, '')`,
  suspended: sql<boolean>`${accounts.status} = 'suspended'`,
};

const isOfEnrolment = (table: typeof certificates | typeof waitingCertificates) =>
  sql`${table.kind} = 'course' and ${table.activityId} = ${enrolments.courseId}
    and ${table.accountId} = ${enrolments.accountId}`;

const progressColumns = {
  enrolled_on: dayInCountrySql(accounts.country, enrolments.enrolledAt),
  last_active_on: dayInCountrySql(accounts.country, enrolments.lastActiveAt),
  finished_on: dayInCountrySql<string | null>(accounts.country, enrolments.finishedAt),
  certificate_status: sql<CertificateStatus | null>`(select ${certificates.status}
    from ${certificates} where ${isOfEnrolment(certificates)} and ${certificates.status} <> 'replaced')`,
  certificate_waits_for: sql<CertificateWait[] | null>`(select ${waitsForSql}
    from ${waitingCertificates} where ${isOfEnrolment(waitingCertificates)})`,
  reminded_on: dayInCountrySql<string | null>(accounts.country, courseReminders.sentAt),
  reminder_waiting: sql<boolean>`${courseReminders.sentAt} is null and ${isReminderWaiting}`,
};

/** The quizzes of these courses, in the order in which vets meet them. */
export const loadQuizzes = (
  db: Db,
  courseIds: number[],
): Promise<{ id: number; name: string; courseId: number }[]> =>
  db
    .select({ id: lessons.id, name: lessons.name, courseId: lessons.courseId })
    .from(lessons)
    .innerJoin(chapters, eq(chapters.id, lessons.chapterId))
    .where(and(inArray(lessons.courseId, courseIds), eq(lessons.type, 'Quiz')))
    .orderBy(chapters.position, chapters.id, lessons.position, lessons.id);

interface EnrolmentReport {
  vet: Omit<Learner, keyof EnrolmentProgress>;
  course: { course_id: number; title: string };
  progress: EnrolmentProgress;
}

/** Keeps the order of `ids`, and leaves out an enrolment that has been deleted since. */
export async function loadEnrolmentReports(
  db: Db,
  ids: number[],
  now: Date,
): Promise<EnrolmentReport[]> {
  const rows = await db
    .select({
      id: enrolments.id,
      vet: learnerDetailColumns,
      course: { course_id: courses.id, title: courses.title },
      counts: lessonCountColumns,
      progress: progressColumns,
    })
    .from(enrolments)
    .innerJoin(accounts, eq(accounts.id, enrolments.accountId))
    .innerJoin(courses, eq(courses.id, enrolments.courseId))
    .leftJoin(courseReminders, eq(courseReminders.enrolmentId, enrolments.id))
    .where(inArray(enrolments.id, ids));
  const quizzes = await loadQuizzes(db, [...new Set(rows.map(({ course }) => course.course_id))]);
  const getStanding = await loadQuizStandings(db, ids, now);

  const rowsById = new Map(rows.map((row) => [row.id, row]));
  return ids
    .flatMap((id) => rowsById.get(id) ?? [])
    .map(({ id, vet, course, counts, progress }) => ({
      vet,
      course,
      progress: {
        ...progress,
        percentage: calculatePercentage(counts),
        quizzes: quizzes
          .filter(({ courseId }) => courseId === course.course_id)
          .map((quiz) => {
            const standing = getStanding(id, quiz.id);
            return {
              lesson_id: quiz.id,
              name: quiz.name,
              grade: standing.best?.grade ?? null,
              passed: standing.passed,
              ...toAttemptsResponse(standing),
            };
          }),
      },
    }));
}
