import type { Db } from '../db/database';
import { listUnfinishedJobs } from '../jobs/pg-boss-tables';
import { sendMail, sendUrgentMail } from '../mail/jobs';

export interface PendingJob {
  name: string;
  data: object;
}

/**
 * The queued work that has not been done, such as telling vets that a webinar has moved. Scheduled
 * jobs come round again, and unsent letters are rows that a restore holds back.
 */
export function readPendingJobs(tx: Db): Promise<PendingJob[]> {
  return listUnfinishedJobs(tx, [sendMail.name, sendUrgentMail.name]);
}
