import {
  findCertificate,
  issueCertificates,
  type Activity,
  type Certificate,
} from '@vetportal/server/src/features/certificates';
import type { Db } from '@vetportal/server/src/platform/db/database';

/** Issues one vet's certificate, and returns it. */
export async function issueCertificate(
  db: Db,
  accountId: number,
  activity: Activity,
  earnedAt: Date,
): Promise<Certificate | undefined> {
  await issueCertificates(db, [accountId], activity, earnedAt);
  return findCertificate(db, accountId, activity);
}
