import { sql } from 'drizzle-orm';
import PgBoss from 'pg-boss';
import { SECOND } from '../clock';
import { schemaLock, type Database, type Db } from '../db/database';
import { withoutParameters, type Log } from '../log';
import { startPulse, type Pulse } from './pulse';

/** A kind of background work. A handler that throws is run again, so it must be safe to repeat. */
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
  /** Queues work within `tx`, so that it exists exactly when its cause does. */
  add<Data extends object>(
    tx: Db,
    job: Job<Data>,
    data: Data,
    options?: { priority?: number },
  ): Promise<void>;
  work<Data extends object>(job: Job<Data>, handler: (data: Data) => Promise<void>): void;
  /** Runs `chore` once in each `period` of milliseconds, in one of the portal's processes. */
  every(period: number, name: string, chore: () => Promise<void>): void;
  /** Creates the queues. Without `working`, jobs wait for another process or for `drain`. */
  start(options: { working: boolean }): Promise<void>;
  /** Runs all queued work that is due, and with `chores` each scheduled chore first. */
  drain(options?: { chores?: boolean }): Promise<void>;
  stop(): Promise<void>;
}

interface Worker {
  job: Job<object>;
  period?: number;
  handler: (data: never) => Promise<void>;
}

/** `tick` is how often this process sees to it that the chores are queued. */
export function createJobs({ executeSql, alone }: Database, log: Log, tick = 30 * SECOND): Jobs {
  const workers: Worker[] = [];
  let boss: PgBoss;
  let pulse: Pulse | undefined;
  let ticking: NodeJS.Timeout | undefined;

  async function run({ job, handler }: Worker, data: unknown): Promise<void> {
    try {
      await handler(data as never);
    } catch (err) {
      log.warn({ err, job: job.name }, 'A job failed');
      // pg-boss stores what is thrown.
      throw new Error(withoutParameters(err).message);
    }
  }

  function runDue(worker: Worker, { id, data }: PgBoss.Job<unknown>): Promise<void> {
    return pulse ? pulse.during(id, () => run(worker, data)) : run(worker, data);
  }

  async function listen(worker: Worker): Promise<void> {
    const { job, period } = worker;
    const polling = { batchSize: 1, pollingIntervalSeconds: period ? 10 : 1 };
    const id = await boss.work(job.name, polling, async ([due]) => {
      // Skips the pause before the next fetch, so that a backlog goes at full speed.
      boss.notifyWorker(id);
      if (due) await runDue(worker, due);
    });
  }

  // Not by pg-boss's cron, which holds up every request for 60 ms or more at each look at the time.
  async function queueChores(): Promise<void> {
    try {
      for (const { job, period } of workers) {
        if (period) await boss.send(job.name, {}, { singletonSeconds: period / SECOND });
      }
    } catch (err) {
      log.warn({ err }, 'Chores could not be queued');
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
    async add(tx, job, data, options) {
      const retry = { retryLimit: job.retries, retryDelay: 5, retryBackoff: true };
      await boss.send(job.name, data, { ...options, ...retry, db: within(tx) });
    },
    work(job, handler) {
      workers.push({ job, handler });
    },
    every(period, name, chore) {
      workers.push({ job: defineJob(name), period, handler: chore });
    },
    async start({ working }) {
      boss = new PgBoss({ db: { executeSql }, supervise: working, schedule: false });
      boss.on('error', (err) => {
        log.error({ err }, 'The job queue failed');
      });
      await alone(schemaLock, async () => {
        await boss.start();
        for (const { job } of workers) await boss.createQueue(job.name);
      });
      if (!working) return;
      pulse = startPulse(boss, executeSql, log);
      for (const worker of workers) await listen(worker);
      ticking = setInterval(() => void queueChores(), tick);
    },
    async drain({ chores = false } = {}) {
      for (const worker of workers) if (chores && worker.period) await run(worker, {});
      for (let busy = true; busy;) {
        busy = false;
        for (const worker of workers) while (await runNext(worker)) busy = true;
      }
    },
    async stop() {
      clearInterval(ticking);
      await boss.stop({ timeout: 10_000 }).finally(() => pulse?.stop());
    },
  };
}

/** Lets pg-boss, which writes `$1` placeholders, run a statement in a Drizzle transaction. */
function within(tx: Db): PgBoss.Db {
  return {
    executeSql(text, values: unknown[]) {
      const pieces = text
        .split(/\$(\d+)/)
        .map((piece, index) =>
          index % 2 ? sql.param(values[Number(piece) - 1] ?? null) : sql.raw(piece),
        );
      return tx.execute(sql.join(pieces));
    },
  };
}
