import type { CertificateOutlook, CertificateWait } from '@vetportal/contract/certificate-waits';
import { eq, sql } from 'drizzle-orm';
import type { Db } from '../../platform/db/database';
import { accounts } from '../accounts';
import { isValidCertificate, loadCertificates } from './certificate-rows';
import type { Activity } from './issue-certificates';
import { toWaitingCertificateResponse } from './responses';
import { getProgrammeId } from './store-certificates';
import {
  isLicenceRequiredSql,
  loadWaitingCertificates,
  missingDetailsSql,
} from './waiting-certificates';

/** What a vet should know of an activity's certificate, whether or not they have enrolled. */
export async function loadCertificateOutlook(
  db: Db,
  accountId: number,
  activity: Pick<Activity, 'kind' | 'id' | 'credit' | 'sourceWebinarId'>,
): Promise<CertificateOutlook> {
  const { kind, id, credit, sourceWebinarId = null } = activity;
  const isThisActivity = (row: { kind: string; activityId: number }) =>
    row.kind === kind && row.activityId === id;
  const allWaiting = await loadWaitingCertificates(db, accountId);
  const waiting = allWaiting.find(isThisActivity);
  const outlook = {
    licence_required: false,
    missing_details: [],
    waiting: waiting ? toWaitingCertificateResponse(waiting) : null,
    credit_earned_with: null,
  };
  if (credit === null) return outlook;

  const [vet] = await db
    .select({
      isRequired: isLicenceRequiredSql,
      missing: sql<CertificateWait[]>`to_json(${missingDetailsSql})`,
    })
    .from(accounts)
    .where(eq(accounts.id, accountId));
  const programmeId = getProgrammeId({ kind, activityId: id, sourceWebinarId });
  const issued = programmeId === null ? [] : await loadCertificates(db, accountId);
  const credited = [...issued.filter(isValidCertificate), ...allWaiting].find(
    (each) => programmeId !== null && each.credit !== null && getProgrammeId(each) === programmeId,
  );
  return {
    ...outlook,
    ...(vet?.isRequired && { licence_required: true, missing_details: vet.missing }),
    ...(credited &&
      !isThisActivity(credited) && {
        credit_earned_with: { kind: credited.kind, title: credited.title },
      }),
  };
}
