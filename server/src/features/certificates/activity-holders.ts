import type { CertificateStatus } from '@vetportal/contract/certificates';
import { and, inArray } from 'drizzle-orm';
import type { Db } from '../../platform/db/database';
import { isCurrentForActivity, lockHolders, type ActivityKey } from './certificate-rows';
import { certificates, waitingCertificates } from './tables';
import { isWaitingForActivity } from './waiting-certificates';

/** Locks the vets whose certificate for `activity` waits or has one of `statuses`. Returns their ids. */
export async function lockActivityHolders(
  tx: Db,
  activity: ActivityKey,
  statuses: CertificateStatus[] = [],
): Promise<number[]> {
  // One statement, so that a certificate which is being released now is found in one of the tables.
  const holders = await tx
    .select({ id: waitingCertificates.accountId })
    .from(waitingCertificates)
    .where(isWaitingForActivity(activity))
    .union(
      tx
        .select({ id: certificates.accountId })
        .from(certificates)
        .where(and(isCurrentForActivity(activity), inArray(certificates.status, statuses))),
    );
  const accountIds = holders.map(({ id }) => id);
  await lockHolders(tx, accountIds);
  return accountIds;
}

/** Call this first in a change to all of a webinar's certificates. Returns the vets' ids. */
export const lockWebinarHolders = (tx: Db, id: number): Promise<number[]> =>
  lockActivityHolders(tx, { kind: 'webinar', id }, ['valid', 'revoked', 'withdrawn']);
