import type { ActivityKind } from '@vetportal/contract/certificates';
import { and, desc, eq, ne, sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import type { Db } from '../../platform/db/database';
import { accounts } from '../accounts';
import { certificates, type Certificate } from './tables';

/** Identifies a course or a webinar. */
export interface ActivityKey {
  kind: ActivityKind;
  id: number;
}

/** One array parameter, because PostgreSQL limits the number of parameters in a statement. */
export const isAnyId = (column: SQLWrapper, ids: number[]): SQL =>
  sql`${column} = any(${sql.param(ids)}::int[])`;

/** The certificates of an activity that have not been replaced: at most one for each account. */
export function isCurrentForActivity({ kind, id }: ActivityKey): SQL | undefined {
  return and(
    eq(certificates.kind, kind),
    eq(certificates.activityId, id),
    ne(certificates.status, 'replaced'),
  );
}

export function isOwnedBy(accountIds: number[], activity: ActivityKey): SQL | undefined {
  return and(isCurrentForActivity(activity), isAnyId(certificates.accountId, accountIds));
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
    .where(and(isCurrentForActivity(activity), eq(certificates.accountId, accountId)));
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

export function isValidForActivity(activity: {
  kind: ActivityKind;
  id: number | SQLWrapper;
}): SQL | undefined {
  const { kind, activityId, status } = certificates;
  return and(eq(kind, activity.kind), eq(activityId, activity.id), eq(status, 'valid'));
}

/**
 * Call this before writing or locking any row of these vets, in a transaction that may change their
 * certificates. A change of profile takes the same lock, so the later of two sees what the earlier
 * did. Erasure also locks an account before its rows, so the other order would deadlock with it.
 */
export async function lockHolders(tx: Db, accountIds: number[]): Promise<void> {
  if (accountIds.length === 0) return;
  await tx
    .select({ id: accounts.id })
    .from(accounts)
    .where(isAnyId(accounts.id, accountIds))
    .orderBy(accounts.id)
    .for('no key update');
}
