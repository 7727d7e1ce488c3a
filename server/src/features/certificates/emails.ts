import { eq } from 'drizzle-orm';
import { inTransaction } from '../../platform/db/transactions';
import { defineJob } from '../../platform/jobs/jobs';
import type { Email } from '../../platform/mail/email';
import type { Platform } from '../../platform/platform';
import { accounts } from '../accounts';
import { isAnyId } from './certificate-rows';
import { certificates, type Certificate } from './tables';

export type CertificateChange = 'revoked' | 'replaced';

/** A job, so that the admin's request does not wait while thousands of emails are queued. */
export const notifyHoldersJob = defineJob<{ ids: number[]; change: CertificateChange }>(
  'tell-certificate-holders',
);

export function registerNotifyHoldersWorker({ db, jobs, mail, settings }: Platform): void {
  const action = { label: 'Open my CPD record', url: `${settings.publicUrl}/cpd` };
  jobs.work(notifyHoldersJob, ({ ids, change }) =>
    inTransaction(db, async (tx) => {
      const holders = await tx
        .select({ to: accounts.email, certificate: certificates })
        .from(certificates)
        .innerJoin(accounts, eq(accounts.id, certificates.accountId))
        .where(isAnyId(certificates.id, ids))
        .orderBy(accounts.id)
        // Locks the accounts, so a concurrent deletion either comes first or removes this email.
        .for('key share', { of: accounts });
      for (const { to, certificate } of holders) {
        await mail.queue(
          tx,
          { to, action, ...getEmailContent(change, certificate) },
          { bulk: true },
        );
      }
    }),
  );
}

function getEmailContent(
  change: CertificateChange,
  { serial, title, reason }: Certificate,
): Pick<Email, 'subject' | 'paragraphs'> {
  const opening = `Your certificate ${serial} for "${title}"`;
  return change === 'revoked'
    ? {
        subject: 'Your certificate has been revoked',
        paragraphs: [`${opening} has been revoked, and no longer counts.`, `Reason: ${reason}`],
      }
    : {
        subject: 'Your certificate has been issued again',
        paragraphs: [
          `${opening} has been replaced by a new one.`,
          'Please download it, because copies of the old one now show as replaced when checked.',
        ],
      };
}
