import type { Country } from '@vetportal/contract/countries';
import type { Figures } from '@vetportal/contract/dashboard';
import { sql } from 'drizzle-orm';
import type { Db } from '../../platform/db/database';
import { hasRow } from '../../platform/db/exists';
import { isApprovedVetIn } from '../accounts';
import { isPublished } from './finding';
import { offeredIn } from './summary';
import { webinarAttendance, webinarEnrolments, webinars } from './tables';

export const hasPublishedWebinar = (db: Db): Promise<boolean> => hasRow(db, webinars, isPublished);

/** Enrolment and attendance counts for the ten webinars nearest to `now`, in date order. */
export async function loadWebinarAdoption(
  db: Db,
  country: Country,
  now: Date,
): Promise<Figures['webinar_adoption_analysis']> {
  const { rows } = await db.execute<Figures['webinar_adoption_analysis'][number]>(sql`
    select nearest.title as "WEBINAR_TITLE",
      (select count(*)::int from ${webinarEnrolments}
        where ${webinarEnrolments.webinarId} = nearest.id
          and ${isApprovedVetIn(webinarEnrolments.accountId, country)}) as "REGISTERED",
      (select count(*)::int from ${webinarAttendance}
        where ${webinarAttendance.webinarId} = nearest.id and ${webinarAttendance.attended}
          and ${isApprovedVetIn(webinarAttendance.accountId, country)}) as "ATTENDED"
    from (
      select ${webinars.id}, ${webinars.title}, ${webinars.startsAt} as starts from ${webinars}
      where ${isPublished} and ${offeredIn(country)}
      order by abs(extract(epoch from ${webinars.startsAt} - ${now.toISOString()}::timestamptz)), 1 desc
      limit 10) nearest
    order by nearest.starts, nearest.id`);
  return rows;
}
