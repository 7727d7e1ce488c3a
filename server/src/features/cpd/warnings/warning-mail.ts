import {
  getCreditTowardsTarget,
  getShortfall,
  type CpdProgress,
} from '@vetportal/contract/cpd-progress';
import { describeWaits } from '@vetportal/contract/certificate-waits';
import { formatCredit } from '@vetportal/contract/numbers';
import { dayjs } from '@vetportal/contract/dayjs';
import { pluralize } from '@vetportal/contract/pluralize';
import { and, eq, isNull, max } from 'drizzle-orm';
import { formatLongDay } from '../../../platform/days';
import { isMailableVet } from '../../accounts';
import type { BulkMailKind } from '../../bulk-mail';
import { loadWaitingCertificates } from '../../certificates';
import { loadRenewalStatus } from '../progress';
import { renewalWarnings } from '../tables';
import { getDueWarning } from './schedule';

const describeProgress = (progress: CpdProgress) =>
  `You have ${getCreditTowardsTarget(progress)} of ${formatCredit(progress.target)} for the cycle from ${formatLongDay(progress.from)} to ${formatLongDay(progress.to)}, which leaves ${getShortfall(progress)} to go.`;

/** A message can wait for days, so all that it says is worked out at its turn. */
export const renewalWarningMail: BulkMailKind = {
  name: 'renewal-warning',
  isEligible: isMailableVet,
  oncePerVet: true,
  async compose(tx, { vet, portalName }, { clock, settings }) {
    const { accountId, expiresOn, daysAhead, sentAt } = renewalWarnings;
    const now = clock.now();
    const { today, licence_expires_on: date, progress } = await loadRenewalStatus(tx, vet.id, now);
    const daysLeft = date ? dayjs.utc(date).diff(dayjs.utc(today), 'day') : Infinity;
    const due = getDueWarning(daysLeft);
    // What was queued may no longer be what is due. If it falls due again, it is queued again.
    await tx.delete(renewalWarnings).where(and(eq(accountId, vet.id), isNull(sentAt)));
    if (!due || !progress || getShortfall(progress) === 0) return null;

    const recorded = await tx
      .insert(renewalWarnings)
      .values({ accountId: vet.id, expiresOn: date, daysAhead: due, sentAt: now })
      .onConflictDoNothing({ target: [accountId, expiresOn, daysAhead] })
      .returning();
    if (recorded.length === 0) return null;
    const waiting = (await loadWaitingCertificates(tx, vet.id)).filter(
      ({ credit, waitsFor }) => credit && waitsFor.length > 0,
    );
    const when = daysLeft === 0 ? 'today' : `in ${pluralize(daysLeft, 'day')}`;
    return {
      subject: `${formatCredit(getShortfall(progress))} to go before your renewal on ${formatLongDay(date)}`,
      paragraphs: [
        `Dear ${vet.name},`,
        `Your licence is due for renewal ${when}, on ${formatLongDay(date)}.`,
        describeProgress(progress),
        ...waiting.map(
          ({ title, waitsFor }) =>
            `Your credit for "${title}" does not count yet: it waits for ${describeWaits(waitsFor)}.`,
        ),
        ...(progress.target_note ? [progress.target_note] : []),
        `This counts your certificates from ${portalName} and any credit that an admin has imported, but not self-declared activities. If you have already renewed, enter your new date in your CPD record.`,
      ],
      action: { label: 'See my CPD record', url: `${settings.publicUrl}/cpd` },
    };
  },
  // The row stays, or an address that does not exist would be queued again every hour.
  async undo(tx, vet) {
    const { accountId, sentAt } = renewalWarnings;
    const isOwn = eq(accountId, vet.id);
    const latest = tx
      .select({ sentAt: max(sentAt) })
      .from(renewalWarnings)
      .where(isOwn);
    await tx
      .update(renewalWarnings)
      .set({ sentAt: null })
      .where(and(isOwn, eq(sentAt, latest)));
  },
};
