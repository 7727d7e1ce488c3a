import { eq } from 'drizzle-orm';
import type { Db } from '../../platform/db/database';
import { webinarAttendance, webinarEnrolments, webinars } from './tables';

export async function loadPersonalData(
  db: Db,
  accountId: number,
): Promise<Record<string, unknown>> {
  const webinarColumns = { webinar: webinars.title, startsAt: webinars.startsAt };
  const { joinedAt, minutes, attended } = webinarAttendance;
  return {
    'Webinar enrolments': await db
      .select({ ...webinarColumns, enrolledAt: webinarEnrolments.enrolledAt })
      .from(webinarEnrolments)
      .innerJoin(webinars, eq(webinars.id, webinarEnrolments.webinarId))
      .where(eq(webinarEnrolments.accountId, accountId))
      .orderBy(webinars.startsAt),
    'Webinar attendance': await db
      .select({ ...webinarColumns, joinedAt, minutes, attended })
      .from(webinarAttendance)
      .innerJoin(webinars, eq(webinars.id, webinarAttendance.webinarId))
      .where(eq(webinarAttendance.accountId, accountId))
      .orderBy(webinars.startsAt),
  };
}
