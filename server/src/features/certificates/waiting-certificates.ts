import {
  certificateWaitingCode,
  describeWaits,
  licenceNeededCode,
  type CertificateWait,
} from '@vetportal/contract/certificate-waits';
import { and, desc, eq, getTableColumns, sql, type SQL } from 'drizzle-orm';
import type { Db } from '../../platform/db/database';
import { ForbiddenError } from '../../platform/errors';
import { accounts } from '../accounts';
import { isValidCertificate, loadCertificates, type ActivityKey } from './certificate-rows';
import { getProgrammeId } from './store-certificates';
import { certificateSettings, waitingCertificates } from './tables';

export type WaitingCertificateRow = typeof waitingCertificates.$inferSelect & {
  waitsFor: CertificateWait[];
};

export function isWaitingForActivity({ kind, id }: ActivityKey): SQL | undefined {
  return and(eq(waitingCertificates.kind, kind), eq(waitingCertificates.activityId, id));
}

/** For a query on `accounts`. It goes by the country that the vet is in now. */
export const isLicenceRequiredSql = sql<boolean>`exists (select from ${certificateSettings} as settings
  where settings.country = ${accounts}.country and settings.licence_required)`;

// An expiry date in the past counts as given: a vet whose licence has lapsed needs credit to renew it.
export const missingDetailsSql = sql`array_remove(array[
  case when ${accounts.registrationNumber} = '' then 'registration_number' end,
  case when ${accounts.licenceExpiresOn} is null then 'licence_expiry' end], null)`;

// These three are for a query on `waitingCertificates` that joins `accounts`.

export const waitsForLicenceSql = sql`(${waitingCertificates.credit} is not null
  and ${isLicenceRequiredSql} and cardinality(${missingDetailsSql}) > 0)`;

export const isReadySql = sql`(not ${waitingCertificates.needsEvaluation} and not ${waitsForLicenceSql})`;

export const waitsForSql = sql<CertificateWait[]>`to_json(
  case when ${waitingCertificates.needsEvaluation} then array['evaluation'] else '{}' end
  || case when ${waitsForLicenceSql} then ${missingDetailsSql} else '{}' end)`;

export const holderJoin = eq(accounts.id, waitingCertificates.accountId);

/**
 * An account's waiting certificates, newest first. One has no `credit` if another certificate of its
 * programme carries that, or is due to.
 */
export async function loadWaitingCertificates(
  db: Db,
  accountId: number,
): Promise<WaitingCertificateRow[]> {
  const waiting = await selectWaiting(db, accountId);
  if (waiting.every((row) => getProgrammeId(row) === null)) return waiting;
  const valid = (await loadCertificates(db, accountId)).filter(isValidCertificate);
  return waiting.map((row, index) => {
    const programmeId = getProgrammeId(row);
    const isRepeat =
      programmeId !== null &&
      [...valid, ...waiting.slice(index + 1)].some(
        (other) => other.credit !== null && getProgrammeId(other) === programmeId,
      );
    return isRepeat ? { ...row, credit: null } : row;
  });
}

/** In the reverse of the order in which they are issued. */
function selectWaiting(
  db: Db,
  accountId: number,
  activity?: ActivityKey,
): Promise<WaitingCertificateRow[]> {
  return db
    .select({ ...getTableColumns(waitingCertificates), waitsFor: waitsForSql })
    .from(waitingCertificates)
    .innerJoin(accounts, holderJoin)
    .where(and(eq(accounts.id, accountId), activity && isWaitingForActivity(activity)))
    .orderBy(
      desc(waitingCertificates.earnedOn),
      waitingCertificates.kind,
      desc(waitingCertificates.activityId),
    );
}

/** Throws a 403 that says what the vet's certificate for `activity` waits for, if it waits. */
export async function assertNotWaiting(
  db: Db,
  accountId: number,
  activity: ActivityKey,
): Promise<void> {
  const [waiting] = await selectWaiting(db, accountId, activity);
  if (!waiting) return;
  if (waiting.waitsFor.length === 0) {
    const message = 'Your certificate is being issued. Try again in a minute.';
    throw new ForbiddenError(message, { code: certificateWaitingCode });
  }
  throw new ForbiddenError(
    `You have earned this certificate. It waits for ${describeWaits(waiting.waitsFor)}.`,
    { code: waiting.needsEvaluation ? certificateWaitingCode : licenceNeededCode },
  );
}
