import type { Country } from '@vetportal/contract/countries';
import type { DashboardStats } from '@vetportal/contract/dashboard';
import { and, sql } from 'drizzle-orm';
import type { Db } from '../../platform/db/database';
import { hasRow } from '../../platform/db/exists';
import type { Caller } from '../../platform/http/access';
import { overlapsAdminCountries } from '../../platform/http/scope';
import { isApprovedVetInCountry } from '../accounts';
import { isPublished } from './find-webinar';
import { isOfferedIn } from './summary';
import { webinarAttendance, webinarEnrolments, webinars } from './tables';

export const hasPublishedWebinar = (db: Db, caller: Caller): Promise<boolean> =>
  hasRow(db, webinars, and(isPublished, overlapsAdminCountries(caller, webinars.countries)));

/** Enrolment and attendance counts for the ten webinars nearest to `now`, in date order. */
export async function loadWebinarAdoption(
  db: Db,
  country: Country,
  now: Date,
): Promise<DashboardStats['webinar_adoption_analysis']> {
  const { rows } = await db.execute<DashboardStats['webinar_adoption_analysis'][number]>(sql`
    select nearest.title as "WEBINAR_TITLE",
      (select count(*)::int from ${webinarEnrolments}
        where ${webinarEnrolments.webinarId} = nearest.id
          and ${isApprovedVetInCountry(webinarEnrolments.accountId, country)}) as "REGISTERED",
      (select count(*)::int from ${webinarAttendance}
        where ${webinarAttendance.webinarId} = nearest.id and ${webinarAttendance.attended}
          and ${isApprovedVetInCountry(webinarAttendance.accountId, country)}) as "ATTENDED"
    from (
      select ${webinars.id}, ${webinars.title}, ${webinars.startsAt} as starts from ${webinars}
      where ${isPublished} and ${isOfferedIn(country)}
      order by abs(extract(epoch from ${webinars.startsAt} - ${now.toISOString()}::timestamptz)), 1 desc
      limit 10) nearest
    order by nearest.starts, nearest.id`);
  return rows;
}
