import { and, eq, inArray, sql, type SQL } from 'drizzle-orm';
import type { Db } from '../../platform/db/database';
import { requireRevision } from '../../platform/db/revisions';
import { ConflictError, found } from '../../platform/errors';
import { organisationOf } from '../organisation';
import { addCertificates, isCurrentFor, isValidCertificate } from './issuing';
import { certificates, type Certificate, type CertificateRow } from './tables';

/** One or more certificates, locked until the transaction ends. */
export type Held = [CertificateRow, ...CertificateRow[]];

export type Corrections = Pick<
  Certificate,
  'title' | 'speaker' | 'credit' | 'accreditationNumber'
> &
  Partial<Pick<Certificate, 'holder' | 'earnedOn'>>;

const raisedRevision = sql`${certificates.revision} + 1`;

/** Throws a conflict if the certificate was revoked or replaced after the admin loaded it. */
export async function requireCertificateRevision(
  tx: Db,
  id: number,
  seen?: number | null,
): Promise<void> {
  const { serial, status, revision } = found(
    await hold(tx, eq(certificates.id, id)),
    'certificate',
  );
  requireRevision(
    revision,
    seen,
    `Another admin has changed ${serial} meanwhile. It is now ${status}.`,
  );
}

/** Throws a conflict unless its status is in `allowedStatuses`, as after a double click. */
export async function holdOne(tx: Db, id: number, allowed: Certificate['status'][]): Promise<Held> {
  const certificate = found(await hold(tx, eq(certificates.id, id)), 'certificate');
  if (!allowed.includes(certificate.status)) {
    throw new ConflictError(`${certificate.serial} has already been ${certificate.status}.`);
  }
  return [certificate];
}

/** Locks and returns a webinar's valid certificates. The webinar itself may have been deleted. */
export async function holdWebinar(tx: Db, id: number): Promise<Held> {
  const all = await hold(tx, isCurrentFor({ kind: 'webinar', id }));
  found(all, 'webinar with certificates');
  const [first, ...rest] = all.filter(isValidCertificate);
  if (!first) throw new ConflictError('This webinar has no valid certificate.');
  return [first, ...rest];
}

export async function revoke(tx: Db, held: Held, reason: string): Promise<void> {
  await tx
    .update(certificates)
    .set({ status: 'revoked', reason, revision: raisedRevision })
    .where(isAmong(held));
}

/** Replaces each certificate that is revoked or needs the corrections. Returns the old rows. */
export async function reissue(
  tx: Db,
  held: Held,
  corrections: Corrections,
  now: Date,
): Promise<Held> {
  const [first, ...rest] = await replace(tx, held, corrections, now);
  if (!first) throw new ConflictError('These details are already the ones printed.');
  return [first, ...rest];
}

/** Also corrects withdrawn certificates, so that one restored later has the right details. */
export async function reissueWebinar(
  tx: Db,
  id: number,
  corrections: Corrections,
  now: Date,
): Promise<Held> {
  const replaced = await reissue(tx, await holdWebinar(tx, id), corrections, now);
  const withdrawn = and(
    isCurrentFor({ kind: 'webinar', id }),
    eq(certificates.status, 'withdrawn'),
  );
  await replace(tx, await hold(tx, withdrawn), corrections, now);
  return replaced;
}

// The old row is kept, so that the QR code on a printed copy reports that it was replaced.
async function replace(
  tx: Db,
  held: CertificateRow[],
  corrections: Corrections,
  now: Date,
): Promise<CertificateRow[]> {
  const details = { ...corrections, provider: (await organisationOf(tx)).name };
  const differs = (certificate: Certificate) =>
    Object.entries(details).some(([key, value]) => certificate[key as keyof Certificate] !== value);
  const outdated = held.filter((each) => each.status === 'revoked' || differs(each));

  await tx
    .update(certificates)
    .set({ status: 'replaced', revision: raisedRevision })
    .where(isAmong(outdated));
  await addCertificates(
    tx,
    outdated.map(({ id, serial, reason, status, ...kept }) => ({
      ...kept,
      ...details,
      issuedAt: now,
      revision: kept.revision + 1,
      status: status === 'withdrawn' ? status : 'valid',
    })),
  );
  return outdated;
}

function hold(tx: Db, which: SQL | undefined): Promise<CertificateRow[]> {
  return tx.select().from(certificates).where(which).orderBy(certificates.id).for('update');
}

function isAmong(held: Certificate[]): SQL {
  return inArray(
    certificates.id,
    held.map(({ id }) => id),
  );
}
