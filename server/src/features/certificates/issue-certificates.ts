import { countries } from '@vetportal/contract/countries';
import { and, eq, notExists, sql } from 'drizzle-orm';
import { getDayInCountry } from '../../platform/days';
import type { Db } from '../../platform/db/database';
import { accounts } from '../accounts';
import { hasEvaluatedSql } from '../evaluations';
import {
  isAnyId,
  isCurrentForActivity,
  isOwnedBy,
  lockHolders,
  type ActivityKey,
} from './certificate-rows';
import { releaseCertificates } from './release-certificates';
import { reassignProgrammeCredit } from './store-certificates';
import { certificates, waitingCertificates } from './tables';
import { isWaitingForActivity } from './waiting-certificates';

/** What a course or webinar prints on its certificates, and asks for them. */
export interface Activity extends ActivityKey {
  title: string;
  /** A webinar's first speaker. */
  speaker?: string;
  credit: number | null;
  accreditationNumber: string;
  evaluationRequired?: boolean;
  /** The webinar from whose recording a course was made. */
  sourceWebinarId?: number | null;
}

/**
 * Gives a certificate dated `earnedAt` to each account that has none, and restores withdrawn ones.
 * It leaves all others alone, so it is idempotent and never undoes a revocation. A certificate that
 * needs an evaluation or licence details waits for them.
 */
export async function issueCertificates(
  tx: Db,
  accountIds: number[],
  activity: Activity,
  earnedAt: Date,
  now = earnedAt,
): Promise<void> {
  if (accountIds.length === 0) return;
  await lockHolders(tx, accountIds);
  const restored = await tx
    .update(certificates)
    .set({ status: 'valid' })
    .where(and(isOwnedBy(accountIds, activity), eq(certificates.status, 'withdrawn')))
    .returning();
  await reassignProgrammeCredit(tx, restored, now);

  // Every certificate starts as a waiting one, so that one piece of code decides when it is issued.
  const existingCertificate = tx
    .select({ id: certificates.id })
    .from(certificates)
    .where(and(isCurrentForActivity(activity), eq(certificates.accountId, accounts.id)));
  const country = sql`coalesce(${accounts.country}, 'India')`;
  const days = Object.fromEntries(countries.map((each) => [each, getDayInCountry(each, earnedAt)]));
  const needsEvaluation = activity.evaluationRequired
    ? sql`not ${hasEvaluatedSql(accounts.id, activity)}`
    : sql`false`;
  await tx.execute(sql`
    insert into ${waitingCertificates} (kind, activity_id, account_id, source_webinar_id, title,
      speaker, credit, accreditation_number, country, earned_on, needs_evaluation)
    select ${activity.kind}, ${activity.id}, ${accounts.id}, ${activity.sourceWebinarId ?? null},
      ${activity.title}, ${activity.speaker ?? ''}, ${activity.credit},
      ${activity.accreditationNumber}, ${country},
      (${JSON.stringify(days)}::text::json ->> ${country})::date, ${needsEvaluation}
    from ${accounts}
    where ${isAnyId(accounts.id, accountIds)} and ${notExists(existingCertificate)}
    on conflict do nothing`);
  await releaseCertificates(tx, accountIds, now);
}

/** For attendance corrections. Issuing to the same account again restores the certificate. */
export async function withdrawCertificates(
  tx: Db,
  accountIds: number[],
  activity: ActivityKey,
  now: Date,
): Promise<void> {
  if (accountIds.length === 0) return;
  await lockHolders(tx, accountIds);
  await tx
    .delete(waitingCertificates)
    .where(and(isWaitingForActivity(activity), isAnyId(waitingCertificates.accountId, accountIds)));
  const withdrawn = await tx
    .update(certificates)
    .set({ status: 'withdrawn' })
    .where(and(isOwnedBy(accountIds, activity), eq(certificates.status, 'valid')))
    .returning();
  await reassignProgrammeCredit(tx, withdrawn, now);
}
