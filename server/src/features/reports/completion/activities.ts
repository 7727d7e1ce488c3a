// Courses, webinars and deleted ones, in one shape.
import type { ActivityKind } from '@vetportal/contract/certificates';
import type { CompletionFilters, ListedActivity } from '@vetportal/contract/completion-report';
import { splitSearchWords, type Paged } from '@vetportal/contract/lists';
import { and, eq, sql, type SQL } from 'drizzle-orm';
import type { Db } from '../../../platform/db/database';
import { fetchPage } from '../../../platform/db/lists';
import { toPageable } from '../../../platform/db/prepared';
import { containsAllWords } from '../../../platform/db/search';
import type { Caller } from '../../../platform/http/access';
import { tallies } from '../../../platform/tallies/tables';
import { loadCount } from '../../../platform/tallies/tallies';
import { completionTally } from '../../certificates';
import { deletedActivities } from '../tables';

export type ActivityKey = Pick<CompletionFilters, 'kind' | 'activity_id'>;

export interface Activity extends Omit<
  typeof deletedActivities.$inferSelect,
  'startsAt' | 'endsAt'
> {
  startsAt: string;
  endsAt: string | null;
  deleted: boolean;
}

const speakersSql = (source: string, qualification: string) => `(
    SELECT coalesce(jsonb_agg(jsonb_build_object('name', name, 'qualification', ${qualification}, 'profile', description)
      ORDER BY position), '[]') FROM ${source})`;

/** Each selects the columns of `deletedActivities`. */
export const selectActivitySql: Record<ActivityKind, string> = {
  course: `SELECT 'course', id, title, countries, credit::numeric, accreditation_number,
    coalesce(published_at, created_at), NULL::timestamptz,
    ${speakersSql('creators WHERE course_id = courses.id', 'qualification')} FROM courses`,
  webinar: `SELECT 'webinar', id, title, countries, credit, accreditation_number, starts_at, ends_at,
    ${speakersSql('webinar_speakers WHERE webinar_id = webinars.id', "''")} FROM webinars`,
};

export async function findActivity(
  db: Db,
  { kind, activity_id }: ActivityKey,
): Promise<Activity | undefined> {
  const { rows } = await db.execute<{ activity: Activity }>(sql`
    select to_json(found) as activity from (
      select *, false from (${sql.raw(selectActivitySql[kind])} where id = ${activity_id}) live
      union all
      select *, true from ${deletedActivities} where kind = ${kind} and activity_id = ${activity_id}
    ) found (kind, "activityId", title, countries, credit, "accreditationNumber", "startsAt", "endsAt", speakers, deleted)`);
  return rows[0]?.activity;
}

/**
 * Offered in one of the admin's countries, or completed there by way of a direct link. The
 * latter shows once the tallies are next settled.
 */
function isReportableBy({ role, adminCountries }: Caller): SQL | undefined {
  if (role === 'master') return undefined;
  const own = sql`${sql.param(adminCountries)}::text[]`;
  return sql`(countries && ${own} or exists (
    select from ${tallies}, unnest(${own}) country
    where ${eq(tallies.kind, completionTally)} and scope = concat_ws(' ', activities.kind, activity_id, country)))`;
}

/** Courses that have been published and webinars that have begun, newest first. */
export function listActivities(
  db: Db,
  caller: Caller,
  { page, search }: { page: number; search: string[] },
  now: Date,
): Promise<Paged<ListedActivity>> {
  const condition = and(
    isReportableBy(caller),
    containsAllWords(sql`folded_title`, splitSearchWords(search)),
  );
  const source = sql`from (
    select 'course'::text as kind, id as activity_id, title, folded_title, countries, credit,
      accreditation_number, published_at as at, false as deleted
    from courses where published_at is not null
    union all
    select 'webinar', id, title, folded_title, countries, credit::float8, accreditation_number, starts_at, false
    from webinars where published and starts_at <= ${now.toISOString()}
    union all
    select kind, activity_id, title, fold(title), countries, credit::float8, accreditation_number, starts_at, true
    from ${deletedActivities}
  ) activities where ${condition ?? sql`true`}`;
  const rows = toPageable(async ({ limit, offset }) => {
    const result = await db.execute<ListedActivity>(sql`
      select kind, activity_id, title, credit, accreditation_number, deleted, to_json(at) as date
      from (select * ${source} order by at desc, kind, activity_id limit ${limit} offset ${offset}) page`);
    return result.rows;
  });
  return fetchPage(page, rows, loadCount(db, sql`(select count(*)::int ${source})`));
}
