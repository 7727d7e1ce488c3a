import { createHash } from 'node:crypto';
import { sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import { PgDialect } from 'drizzle-orm/pg-core';
import { drizzleOptions, type Db } from './database';

// Prepared statements for the busiest calls, where building and planning a query cost more than
// running it. Each varying value is a `sql.placeholder`, and is passed by name.

type Values = Record<string, unknown>;

/** PostgreSQL keeps a named statement's plan for as long as the connection lasts. */
const toStatementName = (text: string) => createHash('sha256').update(text).digest('base64url');

interface Preparable<Result> {
  toSQL(): { sql: string };
  prepare(name: string): { execute(values: Values): Promise<Result> };
}

/**
 * A Drizzle query that is built once for each `db`, so it gains nothing in a transaction. Set
 * `once` if its text varies from call to call, or its plans would accumulate in PostgreSQL.
 */
export function prepareQuery<Result>(build: (db: Db) => Preparable<Result>, { once = false } = {}) {
  const queriesByDb = new WeakMap<Db, ReturnType<Preparable<Result>['prepare']>>();
  return (db: Db, values: Values): Promise<Result> => {
    let query = queriesByDb.get(db);
    if (!query) {
      const builder = build(db);
      queriesByDb.set(
        db,
        (query = builder.prepare(once ? '' : toStatementName(builder.toSQL().sql))),
      );
    }
    return query.execute(values);
  };
}

export const pagePlaceholders = {
  limit: sql.placeholder('limit'),
  offset: sql.placeholder('offset'),
};

/** Lets `fetchPage` run a prepared query whose limit and offset are `pagePlaceholders`. */
export function toPageable<Row>(run: (range: Values) => Promise<Row[]>) {
  return { limit: (limit: number) => ({ offset: (offset: number) => run({ limit, offset }) }) };
}

/**
 * Raw SQL that is compiled once, and runs in any transaction. It returns the driver's raw rows.
 *
 * This is the only use of Drizzle's internal `_.session`, and prepared.test.ts fails if that
 * changes. The public `execute` builds and plans raw SQL each time, which nearly doubles the CPU
 * time of reading a course's outline.
 */
export function prepareSql<Row>(source: SQL) {
  const query = new PgDialect(drizzleOptions).sqlToQuery(source);
  const name = toStatementName(query.sql);
  return async (db: Db, values: Values = {}): Promise<Row[]> => {
    const result = await db._.session.prepareQuery(query, undefined, name, false).execute(values);
    return (result as { rows: Row[] }).rows;
  };
}

/**
 * `prepareQuery` without Drizzle's mapping of each value, which is a twentieth of a list's CPU time.
 * Each column's SQL name must be its key, and the driver must already give its type: no dates.
 */
export function prepareUnmappedQuery<Row>(build: (db: Db) => SQLWrapper & PromiseLike<Row[]>) {
  let run: ReturnType<typeof prepareSql<Row>> | undefined;
  return (db: Db, values: Values): Promise<Row[]> =>
    (run ??= prepareSql<Row>(build(db).getSQL()))(db, values);
}
