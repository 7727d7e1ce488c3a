// All SQL on pg-boss's own tables. Version 10 has no call that lists jobs, extends a running one
// or counts only those that are due. pg-boss-tables.test.ts fails if an upgrade changes the tables.
import { sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import type { Db } from '../db/database';

/**
 * Creates the functions that an idle portal keeps calling. A function keeps its plan, and planning
 * a query over every queue's partition costs far more than running it.
 */
export async function createPollingFunctions(db: Db): Promise<void> {
  await db.execute(sql`
    create or replace function pgboss.portal_due_queues() returns setof text
    language plpgsql stable as $$ begin
      return query select distinct name from pgboss.job
        where state < 'active' and start_after <= now();
    end $$`);
  await db.execute(sql`
    create or replace function pgboss.portal_running_jobs()
    returns table (name text, id uuid, started_on timestamptz)
    language plpgsql stable as $$ begin
      return query select job.name, job.id, job.started_on from pgboss.job where state = 'active';
    end $$`);
}

/**
 * Whether the job with this id is running. One whose process has died soon stops counting.
 * `getJobById` could not be part of a statement on other rows.
 */
export const isJobRunning = (queue: string, jobId: SQLWrapper): SQL<boolean> =>
  sql`exists (select from pgboss.job running
    where running.name = ${queue} and running.id = ${jobId} and running.state = 'active')`;

/** Whether one of these queues has a job that is running, or is due to. */
export async function hasDueJob(db: Db, queues: string[]): Promise<boolean> {
  const { rows } = await db.execute(sql`
    select from pgboss.job
    where name in ${queues} and state <= 'active' and start_after <= now() limit 1`);
  return rows.length > 0;
}

/** Records that these running jobs are still alive, by moving their start to now. */
export async function markJobsAlive(db: Db, ids: string[]): Promise<void> {
  await db.execute(sql`
    update pgboss.job set started_on = now() where state = 'active' and id in ${ids}`);
}

/** The running jobs that no process has marked alive for `seconds`. */
export async function findAbandonedJobs(
  db: Db,
  seconds: number,
): Promise<{ name: string; id: string }[]> {
  const { rows } = await db.execute<{ name: string; id: string }>(sql`
    select name, id from pgboss.portal_running_jobs()
    where started_on < now() - make_interval(secs => ${seconds})`);
  return rows;
}

/** For each queue, the jobs that are due and not begun. `getQueueSize` counts delayed ones too. */
export async function countDueJobs(db: Db): Promise<{ queue: string; due: number }[]> {
  const { rows } = await db.execute<{ queue: string; due: number }>(sql`
    select queue.name as queue, count(job.id)::int as due
    from pgboss.queue left join pgboss.job
      on job.name = queue.name and job.state < 'active' and job.start_after <= now()
    group by queue.name`);
  return rows;
}

/** The queues with a job that is due and not begun. */
export async function listDueQueues(db: Db): Promise<string[]> {
  const { rows } = await db.execute<{ name: string }>(
    sql`select pgboss.portal_due_queues() as name`,
  );
  return rows.map(({ name }) => name);
}

/** The waiting and running jobs that have data, oldest first, outside the `excluded` queues. */
export async function listUnfinishedJobs(
  db: Db,
  excluded: string[],
): Promise<{ name: string; data: object }[]> {
  // The schema is missing until a portal has started. If the table alone is, the query must fail.
  const { rows: schemas } = await db.execute(
    sql`select from pg_namespace where nspname = 'pgboss'`,
  );
  if (schemas.length === 0) return [];
  const { rows } = await db.execute<{ name: string; data: object }>(sql`
    select name, data from pgboss.job
    where state <= 'active' and data <> '{}' and name not in ${excluded}
    order by created_on`);
  return rows;
}
