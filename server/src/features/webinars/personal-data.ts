import { eq } from 'drizzle-orm';
import type { Db } from '../../platform/db/database';
import { webinarAttendance, webinarEnrolments, webinars } from './tables';

export async function personalData(db: Db, accountId: number): Promise<Record<string, unknown>> {
  const webinar = { webinar: webinars.title, startsAt: webinars.startsAt };
  const { joinedAt, minutes, attended } = webinarAttendance;
  return {
    'Webinar enrolments': await db
      .select({ ...webinar, enrolledAt: webinarEnrolments.enrolledAt })
      .from(webinarEnrolments)
      .innerJoin(webinars, eq(webinars.id, webinarEnrolments.webinarId))
      .where(eq(webinarEnrolments.accountId, accountId))
      .orderBy(webinars.startsAt),
    'Webinar attendance': await db
      .select({ ...webinar, joinedAt, minutes, attended })
      .from(webinarAttendance)
      .innerJoin(webinars, eq(webinars.id, webinarAttendance.webinarId))
      .where(eq(webinarAttendance.accountId, accountId))
      .orderBy(webinars.startsAt),
  };
}
