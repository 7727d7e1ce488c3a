import { sql } from 'drizzle-orm';
import type { Db } from '../db/database';
import { sendMail, sendUrgentMail } from '../mail/jobs';

export interface PendingJob {
  name: string;
  data: object;
}

/**
 * The queued work that has not been done, such as telling vets that a webinar has moved. Scheduled
 * jobs come round again, and unsent letters are rows that a restore holds back.
 */
export async function readPendingJobs(tx: Db): Promise<PendingJob[]> {
  const { rows: queues } = await tx.execute(sql`
    select from pg_tables where schemaname = 'pgboss' and tablename = 'job'`);
  if (queues.length === 0) return [];
  const { rows } = await tx.execute<{ name: string; data: object }>(sql`
    select name, data from pgboss.job
    where state <= 'active' and data <> '{}' and name not in ${[sendMail.name, sendUrgentMail.name]}
    order by created_on`);
  return rows;
}
