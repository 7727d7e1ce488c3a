import type PgBoss from 'pg-boss';
import { SECOND } from '../clock';
import type { Db } from '../db/database';
import type { Log } from '../log';
import { findAbandonedJobs, markJobsAlive } from './pg-boss-tables';

const heartbeatInterval = 3 * SECOND;
const abandonedAfterSeconds = 20;

export interface Heartbeat {
  /** Sends heartbeats for the job until `work` ends. */
  track(id: string, work: () => Promise<void>): Promise<void>;
  stop(): void;
}

/**
 * pg-boss takes 15 minutes to notice a job whose process has died, by which time an OTP has
 * expired. So each process sends heartbeats for its own jobs, and retries any job that has none.
 */
export function startHeartbeat(boss: PgBoss, db: Db, log: Log): Heartbeat {
  const running = new Set<string>();

  async function markAliveAndRetryAbandoned(): Promise<void> {
    if (running.size > 0) await markJobsAlive(db, [...running]);
    for (const { name, id } of await findAbandonedJobs(db, abandonedAfterSeconds)) {
      log.warn({ job: name }, 'A job was abandoned, and will be tried again');
      await boss.fail(name, id);
    }
  }

  const timer = setInterval(() => {
    markAliveAndRetryAbandoned().catch((err: unknown) => {
      log.warn({ err }, 'Jobs could not be checked');
    });
  }, heartbeatInterval);

  return {
    async track(id, work) {
      running.add(id);
      await work().finally(() => running.delete(id));
    },
    stop: () => clearInterval(timer),
  };
}
