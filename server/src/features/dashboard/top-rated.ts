import type { Country } from '@vetportal/contract/countries';
import type { DashboardStats } from '@vetportal/contract/dashboard';
import { sql } from 'drizzle-orm';
import type { Db } from '../../platform/db/database';
import { selectTopRatedCourses } from '../courses';
import { selectTopRatedArticles } from '../library';

type TopRated = DashboardStats['top_5_rated_material'];

const limit = 5;

/** The country's best courses and articles, by the average rating that their cards show. */
export async function loadTopRated(db: Db, country: Country): Promise<TopRated> {
  const { rows } = await db.execute<TopRated[number]>(sql`
    select *, 'Course' as type from (${selectTopRatedCourses(country, limit)}) best
    union all
    select *, 'Article' from (${selectTopRatedArticles(country, limit)}) best
    order by avg_rating desc, ratings desc, title limit ${limit}`);
  return rows;
}
