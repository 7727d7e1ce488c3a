import { timeZones, type Country } from '@vetportal/contract/countries';
import type { Figures } from '@vetportal/contract/dashboard';
import { sql, type SQL } from 'drizzle-orm';
import type { Db } from '../../platform/db/database';
import { only } from '../../platform/db/rows';
import { accounts } from '../accounts';
import { enrolments } from '../courses';
import { webinarAttendance } from '../webinars';

export const isVetIn = (country: Country): SQL =>
  sql`${accounts.standing} = 'approved' and ${accounts.country} = ${country}`;

/** For each of the last 12 weeks, those who signed up in it and the vets approved by its end. */
export async function weeks(
  db: Db,
  country: Country,
  now: Date,
): Promise<Pick<Figures, 'weekly_new_registation' | 'vet_count_by_week'>> {
  const zone = timeZones[country];
  const { rows } = await db.execute<{ week_start: string; signed_up: number; vets: number }>(sql`
    with weeks as materialized (
      select monday, monday at time zone ${zone} as starts,
        (monday + interval '7 days') at time zone ${zone} as ends
      from generate_series(0, 11) ago, lateral (
        select date_trunc('week', ${now.toISOString()}::timestamptz at time zone ${zone})
          - make_interval(weeks => ago) as monday) week)
    select to_char(monday, 'YYYY-MM-DD') as week_start,
      count(*) filter (where ${accounts.createdAt} >= starts)::int as signed_up,
      count(*) filter (where ${isVetIn(country)} and ${accounts.approvedAt} < ends)::int as vets
    from weeks
    left join ${accounts} on ${accounts.country} = ${country} and ${accounts.createdAt} < ends
    group by monday order by monday`);
  return {
    weekly_new_registation: rows.map((row) => ({
      week_start: row.week_start,
      count: row.signed_up,
    })),
    vet_count_by_week: rows.map((row) => ({ week_start: row.week_start, count: row.vets })),
  };
}

export async function occupations(
  db: Db,
  country: Country,
): Promise<Figures['occupation_distribution']> {
  const { rows } = await db.execute<Figures['occupation_distribution'][number]>(sql`
    select ${accounts.occupation}, count(*)::int as count,
      round(100 * count(*) / sum(count(*)) over (), 1)::float8 as percentage_val
    from ${accounts} where ${isVetIn(country)}
    group by 1 order by 2 desc, 1`);
  return rows;
}

export async function adoption(
  db: Db,
  country: Country,
): Promise<Pick<Figures, 'vet_count' | 'vet_adoption_analysis'>> {
  const among = (ids: SQL) =>
    sql`(select count(*)::int from ${accounts} where ${isVetIn(country)} and ${accounts.id} in (${ids}))`;
  const enrolled = sql`select ${enrolments.accountId} from ${enrolments}`;
  const { rows } = await db.execute<
    Record<'vets' | 'enrolled' | 'finished' | 'attended', number>
  >(sql`
    select (select count(*)::int from ${accounts} where ${isVetIn(country)}) as vets,
      ${among(enrolled)} as enrolled,
      ${among(sql`${enrolled} where ${enrolments.finishedAt} is not null`)} as finished,
      ${among(sql`
        select ${webinarAttendance.accountId} from ${webinarAttendance}
        where ${webinarAttendance.attended}`)} as attended`);
  const counts = only(rows);
  return {
    vet_count: counts.vets,
    vet_adoption_analysis: [
      { stage: 'Approved', meaning: 'by an admin', count: counts.vets },
      { stage: 'Enrolled', meaning: 'in a course', count: counts.enrolled },
      { stage: 'Finished', meaning: 'a course', count: counts.finished },
      { stage: 'Attended', meaning: 'a webinar', count: counts.attended },
    ],
  };
}

/** A city is named by its commonest spelling, one in mixed case if there is any. */
export async function topCities(db: Db, country: Country): Promise<Figures['top_10_cities']> {
  const { rows } = await db.execute<Figures['top_10_cities'][number]>(sql`
    select (array_agg(city order by city in (upper(city), lower(city)), vets desc, city))[1] as city,
      sum(vets)::int as count
    from (
      select ${accounts.city}, count(*) as vets from ${accounts}
      where ${isVetIn(country)} and ${accounts.city} <> '' group by 1) spellings
    group by fold(spellings.city) order by 2 desc, fold(spellings.city) limit 10`);
  return rows;
}
