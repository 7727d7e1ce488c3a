import type { VetWebinar } from '@vetportal/contract/vet-learning';
import { and, desc, eq, sql } from 'drizzle-orm';
import { dayInCountrySql } from '../../platform/days';
import type { Db } from '../../platform/db/database';
import { selectIdsSql } from '../../platform/db/search';
import { accounts } from '../accounts';
import { webinarAttendance, webinarEnrolments, webinars } from './tables';

/** The webinars that a vet enrolled in or attended, latest first. */
export function loadVetWebinars(db: Db, vetId: number, now: Date): Promise<VetWebinar[]> {
  const [enrolled, attended] = [webinarEnrolments, webinarAttendance].map((table) =>
    selectIdsSql(table.webinarId, eq(table.accountId, vetId)),
  );
  return db
    .select({
      webinar_id: webinars.id,
      title: webinars.title,
      date: dayInCountrySql<string>(accounts.country, webinars.startsAt),
      has_ended: sql<boolean>`${webinars.endsAt} <= ${now.toISOString()}::timestamptz`,
      attended: sql<boolean>`coalesce(${webinarAttendance.attended}, false)`,
      minutes: webinarAttendance.minutes,
    })
    .from(webinars)
    .innerJoin(accounts, eq(accounts.id, vetId))
    .leftJoin(
      webinarAttendance,
      and(eq(webinarAttendance.webinarId, webinars.id), eq(webinarAttendance.accountId, vetId)),
    )
    .where(sql`${webinars.id} = any(array(${enrolled} union ${attended}))`)
    .orderBy(desc(webinars.startsAt), desc(webinars.id));
}
