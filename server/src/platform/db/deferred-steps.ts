// The slow statements of migrations, which run afterwards in a way that blocks no call: backfills,
// index builds, and the recount of the tallies. They are stored, so an interrupted upgrade resumes.
import { sql } from 'drizzle-orm';
import type { Log } from '../log';
import { recountWhileServing, settleBatch } from '../tallies/live-recount';
import type { Db } from './database';
import { retireIndex } from './retired-indexes';
import { expectOne, isUndefinedObject } from './rows';

export const deferredSteps = sql`drizzle.deferred_steps`;

interface Step extends Record<string, unknown> {
  kind: 'backfill' | 'index' | 'recount';
  /** The table to fill, or the index to build. */
  name: string;
  statement: string;
}

/**
 * A `-- backfill` line marks an update that fills a new column of a large table. Such an update
 * must end in a `where` without `or`, and no later statement may rely on its result.
 */
const backfillPattern = /^-- backfill\r?\nupdate "?(\w+)"? /im;
const idsPerBatch = 1000;

function findStep(statement: string, withComments: string): Step | undefined {
  const table = backfillPattern.exec(withComments)?.[1];
  if (table) return { kind: 'backfill', name: table, statement };
  // A unique index is a rule that writes rely on, so it is never deferred.
  const index = /^create index "?(\w+)"? on /i.exec(statement)?.[1];
  if (index) return { kind: 'index', name: index, statement };
  return statement === 'SELECT recount()' ? { kind: 'recount', name: '', statement } : undefined;
}

export async function createDeferredSteps(tx: Db): Promise<void> {
  await tx.execute(sql`create table if not exists ${deferredSteps} (
    kind text not null, name text not null, statement text primary key)`);
}

/** Within `tx`, runs one statement of a migration, or stores it if it is slow. */
export async function runOrDefer(tx: Db, statement: string): Promise<void> {
  const text = statement.replace(/^--.*/gm, '').trim().replace(/;$/, '');
  const step = findStep(text, statement);
  const droppedIndex = /^drop index "?(\w+)"?$/i.exec(text)?.[1];
  if (step) {
    await tx.execute(sql`insert into ${deferredSteps}
      values (${step.kind}, ${step.name}, ${step.statement}) on conflict do nothing`);
  } else if (droppedIndex) {
    await tx.execute(
      sql`delete from ${deferredSteps} where kind = 'index' and name = ${droppedIndex}`,
    );
    await retireIndex(tx, droppedIndex);
  } else {
    await tx.execute(sql.raw(statement));
  }
}

async function loadSteps(db: Db): Promise<Step[]> {
  const { rows: tables } = await db.execute(sql`
    select from pg_tables where schemaname = 'drizzle' and tablename = 'deferred_steps'`);
  if (tables.length === 0) return [];
  // Backfills are quicker before their table's indexes exist. Search indexes take longest to build.
  const { rows } = await db.execute<Step>(sql`
    select * from ${deferredSteps} order by kind, statement ilike '% using gin %', name`);
  return rows;
}

/** Whether some rows are not yet as the schema's version says. */
export async function hasDeferredRowChanges(db: Db): Promise<boolean> {
  return (await loadSteps(db)).some(({ kind }) => kind !== 'index');
}

async function backfill(db: Db, { name, statement }: Step): Promise<void> {
  const table = sql.identifier(name);
  const { rows } = await db.execute<{ id: number | null }>(sql`select max(id) as id from ${table}`);
  for (let first = 0; first <= (expectOne(rows).id ?? 0); first += idsPerBatch) {
    await db.execute(sql`${sql.raw(statement)}
      and ${table}.id >= ${first} and ${table}.id < ${first + idsPerBatch}`);
    await settleBatch(db);
  }
}

async function buildIndex(db: Db, { name, statement }: Step): Promise<void> {
  // An interrupted build leaves an invalid index behind.
  await db.execute(sql`drop index concurrently if exists ${sql.identifier(name)}`);
  await db.execute(sql.raw(statement.replace(/^create index/i, '$& concurrently')));
}

const runners = { backfill, index: buildIndex, recount: recountWhileServing };

/** `db` must be outside any transaction, and only one process may run this at a time. */
export async function runDeferredSteps(db: Db, log: Log): Promise<void> {
  const steps = await loadSteps(db);
  if (steps.length === 0) return;
  log.info('The upgrade is filling columns, building indexes and counting totals');
  for (const step of steps) {
    await runners[step.kind](db, step).catch((error: unknown) => {
      // A later migration has dropped the column that it fills or indexes.
      if (step.kind === 'recount' || !isUndefinedObject(error)) throw error;
    });
    await db.execute(sql`delete from ${deferredSteps} where statement = ${step.statement}`);
  }
  // Without statistics on the new columns and indexes, the first plans would be poor.
  const { rows: tables } = await db.execute<{ name: string }>(sql`
    select tablename as name from pg_tables where schemaname = 'public'`);
  for (const { name } of tables) await db.execute(sql`analyze ${sql.identifier(name)}`);
}
