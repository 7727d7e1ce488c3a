import { MINUTE, SECOND } from '../../platform/clock';
import { hasRow } from '../../platform/db/exists';
import { hasDueJob } from '../../platform/jobs/pg-boss-tables';
import { sendMail, sendUrgentMail } from '../../platform/mail/jobs';
import type { SendError } from '../../platform/mail/transport';
import type { Platform } from '../../platform/platform';
import { claimNextRecipient, failAbandonedClaims, recordFailure, recordSent } from './claims';
import { deleteOldSends } from './daily-limit';
import type { BulkMailKind } from './kind';
import { sendBulkMailJob } from './queue';
import { mailingRecipients } from './tables';
import type { UnsubscribeLinks } from './unsubscribe-links';

/** A job hands over to a new one after this long, so that it never delays a shutdown. */
const maxJobDuration = SECOND;

/** So many refusals in a row are about the sender, as when its quota is used up. */
const maxRefusalsInARow = 5;

export function startSending(
  platform: Platform,
  kinds: readonly BulkMailKind[],
  links: UnsubscribeLinks,
): void {
  const { db, jobs, mail, log } = platform;
  let refusalsInARow = 0;

  /** Returns whether to go on. If not, the scheduled job tries again within a minute or two. */
  async function sendNext(): Promise<boolean> {
    const claim = await claimNextRecipient(platform, kinds);
    if (claim === null) return false;
    if (claim === 'skipped') return true;
    const { vet, content } = claim;
    try {
      const unsubscribeUrl = await links.createUrl(vet.id);
      await mail.sendNow({ ...content, to: vet.email, unsubscribeUrl });
    } catch (thrown) {
      const error = thrown as SendError;
      // Not the message, which may quote the address.
      log.warn({ code: error.code, responseCode: error.responseCode }, 'Bulk mail was not sent');
      const failure = await recordFailure(platform, claim, error);
      if (failure === 'refused') return ++refusalsInARow < maxRefusalsInARow;
      return failure === 'unknown-address';
    }
    refusalsInARow = 0;
    await recordSent(platform, claim);
    return true;
  }

  jobs.work(sendBulkMailJob, async () => {
    if (mail.isOnHold) return;
    const startedAt = performance.now();
    while (performance.now() - startedAt < maxJobDuration) {
      if (await hasDueJob(db, [sendMail.name, sendUrgentMail.name])) {
        return jobs.add(db, sendBulkMailJob, {}, { delay: SECOND });
      }
      if (!(await sendNext())) return;
    }
    await jobs.add(db, sendBulkMailJob, {});
  });

  jobs.every(MINUTE, 'resume-bulk-mail', async () => {
    await deleteOldSends(platform);
    if (!(await hasRow(db, mailingRecipients))) return;
    await failAbandonedClaims(platform);
    if (!(await hasDueJob(db, [sendBulkMailJob.name]))) await jobs.add(db, sendBulkMailJob, {});
  });
}
