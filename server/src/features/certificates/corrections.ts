import { and, eq, inArray, sql, type SQL } from 'drizzle-orm';
import type { Db } from '../../platform/db/database';
import { requireRevision } from '../../platform/db/revisions';
import { ConflictError, firstOrNotFound } from '../../platform/errors';
import { recordIssuer } from './designs';
import { insertCertificates, isCurrentForActivity, isValidCertificate } from './issue-certificates';
import { certificates, type Certificate, type CertificateRow } from './tables';

/** One or more certificates, locked until the transaction ends. */
export type LockedCertificates = [CertificateRow, ...CertificateRow[]];

export type Corrections = Pick<
  Certificate,
  'title' | 'speaker' | 'credit' | 'accreditationNumber'
> &
  Partial<Pick<Certificate, 'holder' | 'earnedOn'>>;

const nextRevisionSql = sql`${certificates.revision} + 1`;

/** Throws a conflict if the certificate was revoked or replaced after the admin loaded it. */
export async function requireCertificateRevision(
  tx: Db,
  id: number,
  expectedRevision?: number | null,
): Promise<void> {
  const { serial, status, revision } = firstOrNotFound(
    await lockCertificates(tx, eq(certificates.id, id)),
    'certificate',
  );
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
  const certificate = firstOrNotFound(
    await lockCertificates(tx, eq(certificates.id, id)),
    'certificate',
  );
  if (!allowedStatuses.includes(certificate.status)) {
    throw new ConflictError(`${certificate.serial} has already been ${certificate.status}.`);
  }
  return [certificate];
}

/** Locks and returns a webinar's valid certificates. The webinar itself may have been deleted. */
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
    .where(isAmong(locked));
}

/** Replaces each certificate that is revoked or needs the corrections. Returns the old rows. */
export async function reissueCertificates(
  tx: Db,
  locked: LockedCertificates,
  corrections: Corrections,
  now: Date,
): Promise<LockedCertificates> {
  const [first, ...rest] = await replaceCertificates(tx, locked, corrections, now);
  if (!first) throw new ConflictError('These details are already the ones printed.');
  return [first, ...rest];
}

/** Also corrects withdrawn certificates, so that one restored later has the right details. */
export async function reissueAllForWebinar(
  tx: Db,
  id: number,
  corrections: Corrections,
  now: Date,
): Promise<LockedCertificates> {
  const replaced = await reissueCertificates(
    tx,
    await lockWebinarCertificates(tx, id),
    corrections,
    now,
  );
  const isWithdrawn = and(
    isCurrentForActivity({ kind: 'webinar', id }),
    eq(certificates.status, 'withdrawn'),
  );
  await replaceCertificates(tx, await lockCertificates(tx, isWithdrawn), corrections, now);
  return replaced;
}

// The old row is kept, so that the QR code on a printed copy reports that it was replaced.
async function replaceCertificates(
  tx: Db,
  locked: CertificateRow[],
  corrections: Corrections,
  now: Date,
): Promise<CertificateRow[]> {
  const getIssuer = await recordIssuer(tx);
  const getDetails = ({ country }: Pick<Certificate, 'country'>) => ({
    ...corrections,
    ...getIssuer(country),
  });
  const hasChanges = (certificate: Certificate) =>
    Object.entries(getDetails(certificate)).some(
      ([key, value]) => certificate[key as keyof Certificate] !== value,
    );
  const outdated = locked.filter((each) => each.status === 'revoked' || hasChanges(each));

  await tx
    .update(certificates)
    .set({ status: 'replaced', revision: nextRevisionSql })
    .where(isAmong(outdated));
  await insertCertificates(
    tx,
    outdated.map(({ id, serial, reason, status, ...copiedFields }) => ({
      ...copiedFields,
      ...getDetails(copiedFields),
      issuedAt: now,
      revision: copiedFields.revision + 1,
      status: status === 'withdrawn' ? status : 'valid',
    })),
  );
  return outdated;
}

function lockCertificates(tx: Db, condition: SQL | undefined): Promise<CertificateRow[]> {
  return tx.select().from(certificates).where(condition).orderBy(certificates.id).for('update');
}

function isAmong(locked: Certificate[]): SQL {
  return inArray(
    certificates.id,
    locked.map(({ id }) => id),
  );
}
