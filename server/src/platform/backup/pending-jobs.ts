import type { Db } from '../db/database';
import { listUnfinishedJobs } from '../jobs/pg-boss-tables';
import { sendMail, sendUrgentMail } from '../mail/jobs';

export interface PendingJob {
  name: string;
  data: object;
}

/**
 * The unfinished jobs, such as notifying vets that a webinar has moved. Scheduled jobs are left out
 * because they run again anyway, and email jobs because a restore puts unsent emails on hold.
 */
export function readPendingJobs(tx: Db): Promise<PendingJob[]> {
  return listUnfinishedJobs(tx, [sendMail.name, sendUrgentMail.name]);
}
