import { isDeepStrictEqual } from 'node:util';
import { and, eq, type SQL } from 'drizzle-orm';
import type { Db } from '../../platform/db/database';
import { requireRevision } from '../../platform/db/revisions';
import { ConflictError, firstOrNotFound } from '../../platform/errors';
import { lockActivityHolders } from './activity-holders';
import {
  isAnyId,
  isCurrentForActivity,
  isValidCertificate,
  isValidForActivity,
  lockHolders,
  type ActivityKey,
} from './certificate-rows';
import { recordIssuer } from './designs';
import { releaseNextBatch } from './release-certificates';
import { getActivityCredit, nextRevisionSql, replaceCertificates } from './store-certificates';
import { certificates, waitingCertificates, type Certificate, type CertificateRow } from './tables';
import { isWaitingForActivity } from './waiting-certificates';

/** One or more certificates, locked until the transaction ends. */
export type LockedCertificates = [CertificateRow, ...CertificateRow[]];

type CreditDetails = Pick<Certificate, 'credit' | 'accreditationNumber'>;

export type ActivityCorrections = CreditDetails & Partial<Pick<Certificate, 'title' | 'speaker'>>;

/** A field that is left out stays as it is printed. */
type Corrections = ActivityCorrections &
  Partial<Pick<Certificate, 'holder' | 'earnedOn' | 'registrationNumber' | 'licenceExpiresOn'>>;

/** Throws a conflict if the certificate was revoked or replaced after the admin loaded it. */
export async function requireCertificateRevision(
  tx: Db,
  id: number,
  expectedRevision?: number | null,
): Promise<void> {
  const { serial, status, revision } = await lockWithHolder(tx, id);
  requireRevision(
    revision,
    expectedRevision,
    `Another admin has changed ${serial} meanwhile. It is now ${status}.`,
  );
}

/** Throws a conflict unless its status is in `allowedStatuses`, as after a double click. */
export async function lockCertificate(
  tx: Db,
  id: number,
  allowedStatuses: Certificate['status'][],
): Promise<LockedCertificates> {
  const certificate = await lockWithHolder(tx, id);
  if (!allowedStatuses.includes(certificate.status)) {
    throw new ConflictError(`${certificate.serial} has already been ${certificate.status}.`);
  }
  return [certificate];
}

/** Locks and returns a webinar's valid certificates, even if it is deleted. Lock their holders first. */
export async function lockWebinarCertificates(tx: Db, id: number): Promise<LockedCertificates> {
  const all = await lockCertificates(tx, isCurrentForActivity({ kind: 'webinar', id }));
  firstOrNotFound(all, 'webinar with certificates');
  const [first, ...rest] = all.filter(isValidCertificate);
  if (!first) throw new ConflictError('This webinar has no valid certificate.');
  return [first, ...rest];
}

export async function revokeCertificates(
  tx: Db,
  locked: LockedCertificates,
  reason: string,
): Promise<void> {
  await tx
    .update(certificates)
    .set({ status: 'revoked', reason, revision: nextRevisionSql })
    .where(
      isAnyId(
        certificates.id,
        locked.map(({ id }) => id),
      ),
    );
}

/** Replaces each certificate that is revoked or needs the corrections. Returns the old rows. */
export async function reissueCertificates(
  tx: Db,
  locked: LockedCertificates,
  corrections: Corrections,
  now: Date,
): Promise<LockedCertificates> {
  const [first, ...rest] = await replaceIfOutdated(tx, locked, corrections, now);
  if (!first) throw new ConflictError('These details are already the ones printed.');
  return [first, ...rest];
}

/** Lock the holders first. */
export async function reissueAllForWebinar(
  tx: Db,
  id: number,
  corrections: ActivityCorrections,
  now: Date,
): Promise<LockedCertificates> {
  await correctPendingCertificates(tx, { kind: 'webinar', id }, corrections, now);
  return reissueCertificates(tx, await lockWebinarCertificates(tx, id), corrections, now);
}

/** For the audit log. Empty if nothing has changed. */
export function describeCreditChange(before: CreditDetails, after: CreditDetails): string {
  const changes = [
    ['credit', before.credit ?? 'none', after.credit ?? 'none'],
    [
      'accreditation number',
      before.accreditationNumber || 'none',
      after.accreditationNumber || 'none',
    ],
  ] as const;
  return changes
    .filter(([, from, to]) => from !== to)
    .map(([label, from, to]) => `${label} from ${from} to ${to}`)
    .join('; ');
}

/**
 * Until an activity has a valid certificate, a new credit or accreditation number is a correction,
 * and reaches the certificates that wait. Returns whether it was one. Lock the activity's row first.
 */
export async function correctCreditIfUnissued(
  tx: Db,
  activity: ActivityKey,
  details: CreditDetails,
  now: Date,
): Promise<boolean> {
  // Locked before counting, so that none is issued with the old details in between.
  await lockActivityHolders(tx, activity, ['withdrawn']);
  if ((await tx.$count(certificates, isValidForActivity(activity))) > 0) return false;
  await correctPendingCertificates(tx, activity, details, now);
  return true;
}

/** Corrects those that may come to count later: the waiting and the withdrawn. */
async function correctPendingCertificates(
  tx: Db,
  activity: ActivityKey,
  corrections: ActivityCorrections,
  now: Date,
): Promise<void> {
  const isWithdrawn = and(isCurrentForActivity(activity), eq(certificates.status, 'withdrawn'));
  await replaceIfOutdated(tx, await lockCertificates(tx, isWithdrawn), corrections, now);
  await tx.update(waitingCertificates).set(corrections).where(isWaitingForActivity(activity));
  // One that no longer has credit needs no licence details.
  await releaseNextBatch(tx, now, isWaitingForActivity(activity));
}

async function replaceIfOutdated(
  tx: Db,
  locked: CertificateRow[],
  corrections: Corrections,
  now: Date,
): Promise<CertificateRow[]> {
  if (locked.length === 0) return [];
  const getIssuer = await recordIssuer(tx);
  const getChanges = ({ country }: Certificate) => ({ ...corrections, ...getIssuer(country) });
  const hasChanges = (certificate: Certificate) => {
    const printed = { ...certificate, credit: getActivityCredit(certificate) };
    return !isDeepStrictEqual({ ...printed, ...getChanges(certificate) }, printed);
  };
  const outdated = locked.filter((each) => each.status === 'revoked' || hasChanges(each));
  await replaceCertificates(tx, outdated, now, getChanges);
  return outdated;
}

async function lockWithHolder(tx: Db, id: number): Promise<CertificateRow> {
  const isThisCertificate = eq(certificates.id, id);
  const { accountId } = firstOrNotFound(
    await tx.select().from(certificates).where(isThisCertificate),
    'certificate',
  );
  await lockHolders(tx, [accountId]);
  return firstOrNotFound(await lockCertificates(tx, isThisCertificate), 'certificate');
}

function lockCertificates(tx: Db, condition: SQL | undefined): Promise<CertificateRow[]> {
  return tx.select().from(certificates).where(condition).orderBy(certificates.id).for('update');
}
