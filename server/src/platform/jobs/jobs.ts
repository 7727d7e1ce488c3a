import { sql } from 'drizzle-orm';
import PgBoss from 'pg-boss';
import { HOUR, SECOND } from '../clock';
import { schemaLock, type Database, type Db } from '../db/database';
import type { Log } from '../log';
import { waitForOwnTurn } from '../own-turn';
import { startHeartbeat, type Heartbeat } from './heartbeat';
import { createPollingFunctions, listDueQueues } from './pg-boss-tables';
import { startPolling } from './polling';

/**
 * A kind of background work. A handler that throws is run again, so it must be safe to repeat.
 * Its data outlives an erased account, so it must name people by id only.
 */
export interface Job<Data extends object> {
  name: string;
  retries: number;
  /** Never set: it carries the type of the job's data. */
  data?: Data;
}

export function defineJob<Data extends object>(name: string, retries = 3): Job<Data> {
  return { name, retries };
}

export interface Jobs {
  /**
   * Queues a job within `tx`, so that it exists only if `tx` commits. A higher `priority` goes
   * first. `delay` is in milliseconds.
   */
  add<Data extends object>(
    tx: Db,
    job: Job<Data>,
    data: Data,
    options?: { priority?: number; delay?: number },
  ): Promise<void>;
  /** Registers a handler. Each process runs `concurrency` such jobs at a time, by default one. */
  work<Data extends object>(
    job: Job<Data>,
    handler: (data: Data, jobId: string) => Promise<void>,
    options?: { concurrency: number },
  ): void;
  /**
   * Schedules `handler` to run once in each `period` of milliseconds, in one of the processes.
   * Throws if the period is longer than 12 hours.
   */
  every(period: number, name: string, handler: () => Promise<void>): void;
  /** Creates the queues. Without `working`, jobs wait for another process or for `drain`. */
  start(options: { working: boolean }): Promise<void>;
  /** Runs all queued jobs that are due. With `includeScheduled`, runs each scheduled job first. */
  drain(options?: { includeScheduled?: boolean }): Promise<void>;
  stop(): Promise<void>;
}

// pg-boss archives a finished job after this long, and so refuses to space jobs further apart.
const maxPeriod = 12 * HOUR;

interface Worker {
  job: Job<object>;
  period?: number;
  concurrency?: number;
  handler: (data: never, jobId: string) => Promise<void>;
}

/** `scheduleInterval` is how often this process tries to queue the scheduled jobs. */
export function createJobs(
  { db, executeSql, withAdvisoryLock }: Database,
  log: Log,
  scheduleInterval = 30 * SECOND,
): Jobs {
  const workers: Worker[] = [];
  let boss: PgBoss;
  let heartbeat: Heartbeat | undefined;
  let stopPolling: (() => Promise<void>) | undefined;
  let scheduleTimer: NodeJS.Timeout | undefined;

  async function run({ job, handler }: Worker, data: unknown, id = ''): Promise<void> {
    try {
      await handler(data as never, id);
    } catch (err) {
      log.warn({ err, job: job.name }, 'A job failed');
      throw err;
    }
  }

  function runDue(worker: Worker, { id, data }: PgBoss.Job<unknown>): Promise<void> {
    const work = () => run(worker, data, id);
    return (heartbeat ? heartbeat.track(id, work) : work()).catch(() => {
      // pg-boss stores what is thrown, and the real error may quote an address or a name.
      throw new Error('The job failed. The log has the reason.');
    });
  }

  /** Returns the id of pg-boss's worker, which sleeps until it is notified. */
  async function listen(worker: Worker): Promise<string> {
    const polling = { batchSize: 1, pollingIntervalSeconds: HOUR / SECOND };
    const id = await boss.work(worker.job.name, polling, async ([due]) => {
      // Skips the pause before the next fetch, so that a backlog goes at full speed.
      boss.notifyWorker(id);
      // The hourly jobs fall due together, and on the embedded database each blocks the process.
      await waitForOwnTurn();
      if (due) await runDue(worker, due);
    });
    return id;
  }

  // Not with pg-boss's cron, which blocks every request for 60 ms or more each time it checks.
  async function queueScheduledJobs(): Promise<void> {
    try {
      for (const { job, period } of workers) {
        if (period) await boss.send(job.name, {}, { singletonSeconds: period / SECOND });
      }
    } catch (err) {
      log.warn({ err }, 'Scheduled jobs could not be queued');
    }
  }

  async function runNext(worker: Worker): Promise<boolean> {
    const [due] = await boss.fetch(worker.job.name);
    if (!due) return false;
    await runDue(worker, due).then(
      () => boss.complete(due.name, due.id),
      () => boss.fail(due.name, due.id),
    );
    return true;
  }

  return {
    async add(tx, job, data, { priority = 0, delay = 0 } = {}) {
      const retry = { retryLimit: job.retries, retryDelay: 5, retryBackoff: true };
      await boss.send(job.name, data, {
        priority,
        startAfter: delay / SECOND,
        ...retry,
        db: toPgBossDb(tx),
      });
    },
    work(job, handler, options) {
      workers.push({ job, handler, ...options });
    },
    every(period, name, handler) {
      if (period > maxPeriod)
        throw new Error(`The scheduled job ${name} has a period of more than 12 hours.`);
      workers.push({ job: defineJob(name), period, handler });
    },
    async start({ working }) {
      boss = new PgBoss({ db: { executeSql }, supervise: working, schedule: false });
      boss.on('error', (err) => {
        log.error({ err }, 'The job queue failed');
      });
      await withAdvisoryLock(schemaLock, async () => {
        await boss.start();
        for (const { job } of workers) await boss.createQueue(job.name);
        await createPollingFunctions(db);
      });
      if (!working) return;
      heartbeat = startHeartbeat(boss, db, log);
      const listeners: { queue: string; id: string }[] = [];
      for (const worker of workers) {
        for (let count = 0; count < (worker.concurrency ?? 1); count++)
          listeners.push({ queue: worker.job.name, id: await listen(worker) });
      }
      stopPolling = startPolling(db, (dueQueue) => {
        for (const { queue, id } of listeners) if (queue === dueQueue) boss.notifyWorker(id);
      });
      scheduleTimer = setInterval(() => void queueScheduledJobs(), scheduleInterval);
    },
    async drain({ includeScheduled = false } = {}) {
      for (const worker of workers) if (includeScheduled && worker.period) await run(worker, {});
      for (let busy = true; busy;) {
        busy = false;
        const dueQueues = await listDueQueues(db);
        for (const worker of workers) {
          if (!dueQueues.includes(worker.job.name)) continue;
          while (await runNext(worker)) busy = true;
        }
      }
    },
    async stop() {
      clearInterval(scheduleTimer);
      await stopPolling?.();
      await boss.stop({ timeout: 10_000 }).finally(() => heartbeat?.stop());
    },
  };
}

/** Lets pg-boss, which writes `$1` placeholders, run a statement in a Drizzle transaction. */
function toPgBossDb(tx: Db): PgBoss.Db {
  return {
    executeSql(text, values: unknown[]) {
      const pieces = text
        .split(/\$(\d+)/)
        .map((piece, index) =>
          index % 2 ? toParameter(values[Number(piece) - 1]) : sql.raw(piece),
        );
      return tx.execute(sql.join(pieces));
    },
  };
}

// Each use of a placeholder becomes a parameter of its own here. Left untyped, a delay of '15'
// would be read as a date in the one branch of pg-boss's statement that expects a date.
const toParameter = (value: unknown) =>
  typeof value === 'string' ? sql`${value}::text` : sql.param(value ?? null);
