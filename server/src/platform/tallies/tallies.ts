import { and, eq, sql, type Column, type SQL } from 'drizzle-orm';
import { pgView, type PgTable } from 'drizzle-orm/pg-core';
import type { Db } from '../db/database';
import { prepareSql } from '../db/prepared';
import { expectOne } from '../db/rows';
import type { TallyKind } from './declarations';
import { tallyAverageSql, tallies, tallyColumns } from './tables';

/** The tallies together with their pending changes. Their sum is always exact. */
export const liveTallies = pgView('live_tallies', tallyColumns()).existing();

/** Inlines a kind in the SQL text, so that a prepared plan is specific to that kind's rows. */
export const inlineKind = (kind: TallyKind): SQL => sql`${kind}`.inlineParams();

/** The number of rows of a kind, or of those whose `liveTallies` meet the conditions. */
export function tallyCountSql(kind: TallyKind, ...conditions: (SQL | undefined)[]): SQL<number> {
  return sql<number>`(select coalesce(sum(${liveTallies.count}), 0)::int from ${liveTallies}
    where ${and(eq(liveTallies.kind, kind), ...conditions)})`;
}

/** Runs a count expression, such as one from `tallyCountSql`. */
export async function loadCount(db: Db, count: SQL<number>): Promise<number> {
  return expectOne((await db.execute<{ count: number }>(sql`select ${count} as count`)).rows).count;
}

/** A JSON array of the distinct values of one part of a tally's key, where the count is above 0. */
export function tallyValuesSql(
  kind: TallyKind,
  part: 'scope' | 'label' | 'item',
  condition?: SQL,
): SQL {
  return sql`to_json(array(select ${liveTallies[part]} from ${liveTallies}
    where ${and(eq(liveTallies.kind, kind), condition)}
    group by 1 having sum(${liveTallies.count}) > 0 order by 1))`;
}

/**
 * Selects `title`, `avg_rating` and `ratings` for the rows of `table` with the best average in a
 * tally by id. More ratings break a tie. Call `settleTallies` before running it.
 */
export function selectTopRated(
  kind: TallyKind,
  table: PgTable & Record<'id' | 'title', Column>,
  condition: SQL | undefined,
  limit: number,
): SQL {
  return sql`
    select ${table.title}, ${tallyAverageSql(tallies)}::float8 as avg_rating, ${tallies.count} as ratings
    from ${tallies} join ${table} on ${table.id} = ${tallies.item}
    where ${and(eq(tallies.kind, kind), condition)}
    order by ${tallyAverageSql(tallies)} desc, ${tallies.count} desc, ${table.title} limit ${limit}`;
}

/** Applies pending changes to `tallies`. A ranking needs that, since it is read from an index. */
export const settleTallies = prepareSql(sql`select settle_tallies()`);
