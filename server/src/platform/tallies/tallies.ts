import { and, eq, sql, type Column, type SQL } from 'drizzle-orm';
import { pgView, type PgTable } from 'drizzle-orm/pg-core';
import type { Db } from '../db/database';
import { statement } from '../db/prepared';
import { only } from '../db/rows';
import type { TallyKind } from './declarations';
import { averageOf, tallies, tallyColumns } from './tables';

/** The tallies together with their changes. Added up, they are exact at any moment. */
export const liveTallies = pgView('live_tallies', tallyColumns()).existing();

/** A kind written into the statement, so that a prepared plan is made for that kind's rows. */
export const inlineKind = (kind: TallyKind): SQL => sql`${kind}`.inlineParams();

/** The number of rows of a kind, or of those whose `liveTallies` meet the conditions. */
export function tallyOf(kind: TallyKind, ...conditions: (SQL | undefined)[]): SQL<number> {
  return sql<number>`(select coalesce(sum(${liveTallies.count}), 0)::int from ${liveTallies}
    where ${and(eq(liveTallies.kind, kind), ...conditions)})`;
}

/** The value of an expression such as `tallyOf`. */
export async function countOf(db: Db, count: SQL<number>): Promise<number> {
  return only((await db.execute<{ count: number }>(sql`select ${count} as count`)).rows).count;
}

/** The values that one part of a tally has, among the rows that there now are. */
export function valuesOf(kind: TallyKind, part: 'scope' | 'label' | 'item', condition?: SQL): SQL {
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
    select ${table.title}, ${averageOf(tallies)}::float8 as avg_rating, ${tallies.count} as ratings
    from ${tallies} join ${table} on ${table.id} = ${tallies.item}
    where ${and(eq(tallies.kind, kind), condition)}
    order by ${averageOf(tallies)} desc, ${tallies.count} desc, ${table.title} limit ${limit}`;
}

/** Brings `tallies` itself up to date. A ranking needs that, since it is read from an index. */
export const settleTallies = statement(sql`select settle_tallies()`);
