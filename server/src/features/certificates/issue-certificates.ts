import type { Country } from '@vetportal/contract/countries';
import { randomBytes } from 'node:crypto';
import type { ActivityKind } from '@vetportal/contract/certificates';
import { and, desc, eq, inArray, ne, notExists, type SQL } from 'drizzle-orm';
import type { Db } from '../../platform/db/database';
import { accounts } from '../accounts';
import { getDayInCountry } from '../../platform/days';
import { recordIssuer } from './designs';
import { certificates, type Certificate } from './tables';

/** Identifies a course or a webinar. */
export interface ActivityKey {
  kind: ActivityKind;
  id: number;
}

/** The details of a course or webinar that are printed on its certificates. */
export interface Activity extends ActivityKey {
  title: string;
  /** A webinar's first speaker. */
  speaker?: string;
  credit: number | null;
  accreditationNumber: string;
}

// PostgreSQL allows 65,535 parameters in a statement and PGlite half as many. Each row uses up to 20.
const rowsPerInsert = 1500;

/** The certificates of an activity that have not been replaced: at most one for each account. */
export function isCurrentForActivity({ kind, id }: ActivityKey): SQL | undefined {
  return and(
    eq(certificates.kind, kind),
    eq(certificates.activityId, id),
    ne(certificates.status, 'replaced'),
  );
}

/** May be revoked or withdrawn. `toCertificateResponse` rejects one that is not valid. */
export async function findCertificate(
  db: Db,
  accountId: number,
  activity: ActivityKey,
): Promise<Certificate | undefined> {
  const [certificate] = await db
    .select()
    .from(certificates)
    .where(isOwnedBy([accountId], activity));
  return certificate;
}

/** An account's certificates, newest first, without the replaced ones. */
export function loadCertificates(db: Db, accountId: number): Promise<Certificate[]> {
  return db
    .select()
    .from(certificates)
    .where(and(eq(certificates.accountId, accountId), ne(certificates.status, 'replaced')))
    .orderBy(desc(certificates.earnedOn), desc(certificates.id));
}

export const isValidCertificate = ({ status }: Certificate): boolean => status === 'valid';

/**
 * Issues a certificate dated `earnedAt` to each account that has none, and restores withdrawn ones.
 * It leaves all others alone, so it is idempotent and never undoes a revocation.
 */
export async function issueCertificates(
  tx: Db,
  accountIds: number[],
  activity: Activity,
  earnedAt: Date,
): Promise<void> {
  if (accountIds.length === 0) return;
  await tx
    .update(certificates)
    .set({ status: 'valid' })
    .where(and(isOwnedBy(accountIds, activity), eq(certificates.status, 'withdrawn')));

  const existingCertificate = tx
    .select({ id: certificates.id })
    .from(certificates)
    .where(and(isCurrentForActivity(activity), eq(certificates.accountId, accounts.id)));
  const holders = await tx
    .select({
      id: accounts.id,
      name: accounts.name,
      country: accounts.country,
      registrationNumber: accounts.registrationNumber,
      licenceExpiresOn: accounts.licenceExpiresOn,
    })
    .from(accounts)
    .where(and(inArray(accounts.id, accountIds), notExists(existingCertificate)))
    .orderBy(accounts.id);
  if (holders.length === 0) return;

  const getIssuer = await recordIssuer(tx);
  const dayByCountry = new Map<Country, string>();
  const newCertificates = holders.map((holder) => {
    const country = holder.country ?? 'India';
    // Converted once for each country, since a webinar may have thousands of holders.
    const earnedOn = dayByCountry.get(country) ?? getDayInCountry(country, earnedAt);
    dayByCountry.set(country, earnedOn);
    return {
      accountId: holder.id,
      holder: holder.name,
      registrationNumber: holder.registrationNumber,
      licenceExpiresOn: holder.licenceExpiresOn,
      country,
      kind: activity.kind,
      activityId: activity.id,
      title: activity.title,
      speaker: activity.speaker ?? '',
      credit: activity.credit,
      accreditationNumber: activity.accreditationNumber,
      ...getIssuer(country),
      earnedOn,
      issuedAt: earnedAt,
      status: 'valid' as const,
    };
  });
  await insertCertificates(tx, newCertificates);
}

/** For attendance corrections. Issuing to the same account again restores the certificate. */
export async function withdrawCertificates(
  tx: Db,
  accountIds: number[],
  activity: ActivityKey,
): Promise<void> {
  await tx
    .update(certificates)
    .set({ status: 'withdrawn' })
    .where(and(isOwnedBy(accountIds, activity), eq(certificates.status, 'valid')));
}

type NewCertificate = Omit<typeof certificates.$inferInsert, 'code'>;

/** Gives each a random verification code. The unique index drops a concurrent duplicate. */
export async function insertCertificates(tx: Db, newCertificates: NewCertificate[]): Promise<void> {
  const rows = newCertificates.map((certificate) => ({
    ...certificate,
    code: randomBytes(16).toString('hex'),
  }));
  for (let offset = 0; offset < rows.length; offset += rowsPerInsert) {
    await tx
      .insert(certificates)
      .values(rows.slice(offset, offset + rowsPerInsert))
      .onConflictDoNothing();
  }
}

function isOwnedBy(accountIds: number[], activity: ActivityKey): SQL | undefined {
  return and(isCurrentForActivity(activity), inArray(certificates.accountId, accountIds));
}
