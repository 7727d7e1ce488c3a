import { randomBytes } from 'node:crypto';
import { and, eq, isNotNull, or, sql } from 'drizzle-orm';
import type { Db } from '../../platform/db/database';
import { isAnyId, lockHolders } from './certificate-rows';
import { certificates, type Certificate, type CertificateRow } from './tables';

// A programme is a webinar together with the courses made from its recording. Of a vet's valid
// certificates for one programme, only one carries credit. The others have it as `withheldCredit`.

type ProgrammeFields = Pick<Certificate, 'accountId' | 'kind' | 'activityId' | 'sourceWebinarId'>;

/** The id of the programme's webinar. Null for a course that was not made from one. */
export function getProgrammeId(row: Omit<ProgrammeFields, 'accountId'>): number | null {
  return row.kind === 'webinar' ? row.activityId : row.sourceWebinarId;
}

const toCreditKey = (row: ProgrammeFields) => `${row.accountId} ${getProgrammeId(row)}`;

/** What its activity is worth, whether or not the certificate carries it. */
export const getActivityCredit = (certificate: Certificate): number | null =>
  certificate.credit ?? certificate.withheldCredit;

/** Locks the holders. Returns their valid certificates with credit in these programmes, oldest first. */
async function lockProgrammeCertificates(
  tx: Db,
  rows: ProgrammeFields[],
): Promise<CertificateRow[]> {
  const inProgramme = rows.filter((row) => getProgrammeId(row) !== null);
  if (inProgramme.length === 0) return [];
  const accountIds = inProgramme.map((row) => row.accountId);
  const webinarIds = [...new Set(inProgramme.flatMap((row) => getProgrammeId(row) ?? []))];
  await lockHolders(tx, accountIds);
  const { id, accountId, kind, activityId, sourceWebinarId, status, credit, withheldCredit } =
    certificates;
  const isInProgrammes = or(
    and(eq(kind, 'webinar'), isAnyId(activityId, webinarIds)),
    isAnyId(sourceWebinarId, webinarIds),
  );
  const hasCredit = or(isNotNull(credit), isNotNull(withheldCredit));
  return tx
    .select()
    .from(certificates)
    .where(and(isAnyId(accountId, accountIds), eq(status, 'valid'), isInProgrammes, hasCredit))
    .orderBy(id);
}

/** `credit` is the activity's. */
type NewCertificate = Omit<Certificate, 'id' | 'serial' | 'code' | 'reason' | 'withheldCredit'> & {
  revision?: number;
};

// PostgreSQL allows 65,535 parameters in a statement and PGlite half as many. Each row uses up to 25.
const rowsPerInsert = 1200;

/** Gives each a random verification code, and withholds credit that its holder already has. */
export async function insertCertificates(tx: Db, newCertificates: NewCertificate[]): Promise<void> {
  const existing = await lockProgrammeCertificates(tx, newCertificates);
  const credited = new Set(existing.filter(({ credit }) => credit !== null).map(toCreditKey));
  const rows = newCertificates.map((certificate) => {
    const { credit, status } = certificate;
    const key = toCreditKey(certificate);
    const isRepeat = credited.has(key);
    if (credit !== null && status === 'valid' && getProgrammeId(certificate) !== null)
      credited.add(key);
    return {
      ...certificate,
      credit: isRepeat ? null : credit,
      withheldCredit: isRepeat ? credit : null,
      code: randomBytes(16).toString('hex'),
    };
  });
  for (let offset = 0; offset < rows.length; offset += rowsPerInsert) {
    await tx.insert(certificates).values(rows.slice(offset, offset + rowsPerInsert));
  }
}

export const nextRevisionSql = sql`${certificates.revision} + 1`;

/** The old row is kept, so that the QR code on a printed copy reports that it was replaced. */
export async function replaceCertificates(
  tx: Db,
  outdated: CertificateRow[],
  now: Date,
  getChanges?: (certificate: Certificate) => Partial<NewCertificate>,
): Promise<void> {
  if (outdated.length === 0) return;
  const ids = outdated.map(({ id }) => id);
  await tx
    .update(certificates)
    .set({ status: 'replaced', revision: nextRevisionSql })
    .where(isAnyId(certificates.id, ids));
  await insertCertificates(
    tx,
    outdated.map((certificate) => {
      const { id, serial, reason, status, ...copiedFields } = certificate;
      return {
        ...copiedFields,
        credit: getActivityCredit(certificate),
        ...getChanges?.(certificate),
        issuedAt: now,
        revision: certificate.revision + 1,
        status: status === 'withdrawn' ? status : 'valid',
      };
    }),
  );
}

/**
 * Call this after `changed` certificates have begun or ceased to count. Where a vet now has a
 * programme's credit twice or not at all, it replaces a certificate. Returns the old rows.
 */
export async function reassignProgrammeCredit(
  tx: Db,
  changed: ProgrammeFields[],
  now: Date,
): Promise<CertificateRow[]> {
  const groups = new Map<string, CertificateRow[]>();
  for (const certificate of await lockProgrammeCertificates(tx, changed)) {
    const key = toCreditKey(certificate);
    groups.set(key, [...(groups.get(key) ?? []), certificate]);
  }
  const outdated = [...groups.values()].flatMap((group) => {
    const credited = group.filter(({ credit }) => credit !== null);
    // The newest keeps the credit: it got it while the restored one did not count.
    return credited.length > 0 ? credited.slice(0, -1) : group.slice(0, 1);
  });
  await replaceCertificates(tx, outdated, now);
  return outdated;
}
