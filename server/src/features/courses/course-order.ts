// What the lists of courses sort and filter by. The values come from tallies that are joined in
// one pass, because a subquery for each course would take as long as there are courses.
import type { ContentOrder } from '@vetportal/contract/orders';
import { desc, sql, type SQL } from 'drizzle-orm';
import type { TallyKind } from '../../platform/tallies/declarations';
import { tallyAverageSql } from '../../platform/tallies/tables';
import { inlineKind, liveTallies } from '../../platform/tallies/tallies';
import { courses } from './tables';
import { courseTallies } from './tallies';

/** The arguments of a `leftJoin`. */
type Join = [table: SQL, on: SQL];

function joinTally(kind: TallyKind, name: string): Join {
  const alias = sql.identifier(name);
  return [
    sql`(select ${liveTallies.item}, sum(${liveTallies.count}) as count, sum(${liveTallies.sum}) as sum
      from ${liveTallies} where ${liveTallies.kind} = ${inlineKind(kind)} group by 1) ${alias}`,
    sql`${alias}.item = ${courses.id}`,
  ];
}

/** PostgreSQL skips either join in a query that does not read it. */
export const lengthJoin = joinTally(courseTallies.length, 'lengths');
export const ratingJoin = joinTally(courseTallies.rating, 'ratings');

/** A course's length, in a query that has `lengthJoin`. */
export const joinedSecondsSql = sql`coalesce(lengths.sum, 0)`;

const joinedRatingSql = sql`coalesce(${tallyAverageSql({ count: sql`ratings.count`, sum: sql`ratings.sum` })}, 0)`;

/** What to order by ahead of the date, in a query that has both joins. */
export function getCourseOrder(sort: ContentOrder = 'newest'): SQL[] {
  return {
    newest: [],
    rating: [desc(joinedRatingSql)],
    shortest: [joinedSecondsSql],
    longest: [desc(joinedSecondsSql)],
  }[sort];
}
