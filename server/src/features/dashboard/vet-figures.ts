import type { Country } from '@vetportal/contract/countries';
import type { DashboardStats } from '@vetportal/contract/dashboard';
import { sql } from 'drizzle-orm';
import type { Db } from '../../platform/db/database';
import { prepareSql } from '../../platform/db/prepared';
import type { TallyKind } from '../../platform/tallies/declarations';
import { tallies } from '../../platform/tallies/tables';
import { vetTallies } from './tallies';

/** Call it before reading any of the dashboard's tallies. */
export const refreshTallies = prepareSql(sql`select count_accounts(), settle_tallies()`);

const talliesSql = (kind: TallyKind, country: Country) => sql`
  select ${tallies.label}, ${tallies.count} from ${tallies}
  where ${tallies.kind} = ${kind} and ${tallies.scope} = ${country}`;

/** For each of the last 12 weeks, its sign-ups and the total of vets approved by its end. */
export async function loadWeeklyFigures(
  db: Db,
  country: Country,
  now: Date,
): Promise<Pick<DashboardStats, 'weekly_new_registation' | 'vet_count_by_week'>> {
  const { rows } = await db.execute<{ monday: string; signed_up: number; vets: number }>(sql`
    with approvals as materialized (${talliesSql(vetTallies.approvals, country)})
    select monday,
      coalesce((select count from (${talliesSql(vetTallies.signUps, country)}) week where label = monday), 0)
        as signed_up,
      (select coalesce(sum(count), 0)::int from approvals where label <= monday collate "C") as vets
    from generate_series(0, 11) ago,
      to_char(week_in(${country}, ${now.toISOString()}::timestamptz) - 7 * ago, 'YYYY-MM-DD') monday
    order by ago desc`);
  return {
    weekly_new_registation: rows.map((row) => ({ week_start: row.monday, count: row.signed_up })),
    vet_count_by_week: rows.map((row) => ({ week_start: row.monday, count: row.vets })),
  };
}

export async function loadOccupations(
  db: Db,
  country: Country,
): Promise<DashboardStats['occupation_distribution']> {
  const { rows } = await db.execute<DashboardStats['occupation_distribution'][number]>(sql`
    select label as occupation, count,
      round(100 * count::bigint / sum(count::bigint) over (), 1)::float8 as percentage_val
    from (${talliesSql(vetTallies.occupations, country)}) occupations order by 2 desc, 1`);
  return rows;
}

const stages = [
  { stage: 'Approved', meaning: 'by an admin' },
  { stage: 'Enrolled', meaning: 'in a course' },
  { stage: 'Finished', meaning: 'a course' },
  { stage: 'Attended', meaning: 'a webinar' },
] as const;

export async function loadVetAdoption(
  db: Db,
  country: Country,
): Promise<Pick<DashboardStats, 'vet_count' | 'vet_adoption_analysis'>> {
  const { rows } = await db.execute<{ label: string; count: number }>(
    talliesSql(vetTallies.stages, country),
  );
  const getStageCount = (stage: string) => rows.find(({ label }) => label === stage)?.count ?? 0;
  return {
    vet_count: getStageCount('Approved'),
    vet_adoption_analysis: stages.map((each) => ({ ...each, count: getStageCount(each.stage) })),
  };
}

/** A city is named by its commonest spelling, one in mixed case if there is any. */
export async function loadTopCities(
  db: Db,
  country: Country,
): Promise<DashboardStats['top_10_cities']> {
  const { rows } = await db.execute<DashboardStats['top_10_cities'][number]>(sql`
    select (array_agg(label order by label in (upper(label), lower(label)), count desc, label))[1] as city,
      sum(count)::int as count
    from (${talliesSql(vetTallies.cities, country)}) spellings
    group by fold(label) order by 2 desc, fold(label) limit 10`);
  return rows;
}
