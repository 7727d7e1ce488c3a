import { describeWaits } from '@vetportal/contract/certificate-waits';
import { and, eq, not } from 'drizzle-orm';
import { formatLongDay } from '../../platform/days';
import type { Db } from '../../platform/db/database';
import { inTransaction } from '../../platform/db/transactions';
import type { Platform } from '../../platform/platform';
import { accounts, isMailableVet } from '../accounts';
import { waitingCertificates } from './tables';
import { holderJoin, isReadySql, isWaitingForActivity, waitsForSql } from './waiting-certificates';

const emailsPerBatch = 100;

/**
 * Scheduled job that emails each vet, once, whose certificate for a webinar waits. One who finishes
 * a course is at the screen that asks them.
 */
export async function askForMissingDetails(platform: Platform): Promise<void> {
  while (await inTransaction(platform.db, (tx) => queueNextBatch(tx, platform)));
}

/** Returns whether there may be more. */
async function queueNextBatch(tx: Db, { mail, settings }: Platform): Promise<boolean> {
  const { kind, accountId, isHolderTold } = waitingCertificates;
  const untold = await tx
    .select({ to: accounts.email, waiting: waitingCertificates, waitsFor: waitsForSql })
    .from(waitingCertificates)
    .innerJoin(accounts, holderJoin)
    .where(and(eq(kind, 'webinar'), not(isHolderTold), not(isReadySql), isMailableVet))
    .limit(emailsPerBatch)
    // Locks the accounts too, so a concurrent deletion either comes first or removes this email.
    .for('no key update', { skipLocked: true });
  for (const { to, waiting, waitsFor } of untold) {
    const activity = { kind: waiting.kind, id: waiting.activityId };
    await tx
      .update(waitingCertificates)
      .set({ isHolderTold: true })
      .where(and(isWaitingForActivity(activity), eq(accountId, waiting.accountId)));
    const email = {
      to,
      subject: 'Your certificate is waiting for you',
      paragraphs: [
        `You have earned a certificate for the webinar "${waiting.title}". It waits for ${describeWaits(waitsFor)}.`,
        `There is no deadline, and it will be dated ${formatLongDay(waiting.earnedOn)}.`,
      ],
      action: { label: 'Get my certificate', url: `${settings.publicUrl}/cpd` },
    };
    await mail.queue(tx, email, { bulk: true });
  }
  return untold.length === emailsPerBatch;
}
