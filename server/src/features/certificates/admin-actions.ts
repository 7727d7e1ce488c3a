import type { Validated } from '@vetportal/contract/call';
import type * as calls from '@vetportal/contract/certificates';
import { assertNotFutureDay } from '../../platform/days';
import type { Db } from '../../platform/db/database';
import type { Caller } from '../../platform/http/access';
import type { Platform } from '../../platform/platform';
import { lockWebinarHolders } from './activity-holders';
import {
  lockCertificate,
  lockWebinarCertificates,
  reissueCertificates,
  reissueAllForWebinar,
  requireCertificateRevision,
  revokeCertificates,
  type ActivityCorrections,
  type LockedCertificates,
} from './corrections';
import { notifyHoldersJob, type CertificateChange } from './emails';
import { issueAllWaiting } from './release-certificates';
import { reassignProgrammeCredit } from './store-certificates';

export async function revokeOne(
  platform: Platform,
  tx: Db,
  admin: Caller,
  id: number,
  reason: string,
): Promise<{ message: string }> {
  const locked = await lockCertificate(tx, id, ['valid']);
  await revokeCertificates(tx, locked, reason);
  return finishChange(platform, tx, admin, 'revoked', locked, reason);
}

export async function revokeForWebinar(
  platform: Platform,
  tx: Db,
  admin: Caller,
  id: number,
  reason: string,
): Promise<{ message: string }> {
  await issueAllWaiting(tx, id, platform.clock.now());
  const locked = await lockWebinarCertificates(tx, id);
  await revokeCertificates(tx, locked, reason);
  return finishChange(platform, tx, admin, 'revoked', locked, reason);
}

export async function reissueOne(
  platform: Platform,
  tx: Db,
  admin: Caller,
  id: number,
  body: Validated<typeof calls.reissueCertificate, 'body'>,
): Promise<{ message: string }> {
  const now = platform.clock.now();
  await requireCertificateRevision(tx, id, body.revision);
  const locked = await lockCertificate(tx, id, ['valid', 'revoked']);
  const { user_name: holder, complete_date: earnedOn } = body;
  const { registration_number: number, licence_expires_on: expiry } = body;
  assertNotFutureDay('complete_date', earnedOn, locked[0].country, now);
  const replaced = await reissueCertificates(
    tx,
    locked,
    {
      ...toCorrections(body),
      holder,
      earnedOn,
      ...(number !== undefined && { registrationNumber: number }),
      ...(expiry !== undefined && { licenceExpiresOn: expiry || null }),
    },
    now,
  );
  return finishChange(platform, tx, admin, 'replaced', replaced);
}

type WebinarCorrections = Validated<typeof calls.reissueWebinarCertificates, 'body'>;

/** Called by the webinars feature, which corrects the webinar in the same transaction. */
export async function reissueForWebinar(
  platform: Platform,
  tx: Db,
  admin: Caller,
  id: number,
  body: WebinarCorrections,
): Promise<{ message: string }> {
  await lockWebinarHolders(tx, id);
  if (body.certificate_id) await requireCertificateRevision(tx, body.certificate_id, body.revision);
  const replaced = await reissueAllForWebinar(tx, id, toCorrections(body), platform.clock.now());
  return finishChange(platform, tx, admin, 'replaced', replaced);
}

/** Passes on credit that a change frees, audits it, emails the holders and returns the message. */
async function finishChange(
  { audit, jobs, clock }: Platform,
  tx: Db,
  admin: Caller,
  change: CertificateChange,
  locked: LockedCertificates,
  reason?: string,
): Promise<{ message: string }> {
  const [{ serial, title, accountId }] = locked;
  const label = locked.length === 1 ? `Certificate ${serial}` : `${locked.length} certificates`;
  const action = change === 'revoked' ? 'Revoked certificate' : 'Reissued certificate';
  await audit(
    tx,
    admin,
    action,
    `${label} for ${title}${reason ? `: ${reason}` : ''}`,
    locked.length === 1 ? accountId : null,
  );
  await jobs.add(tx, notifyHoldersJob, { ids: locked.map(({ id }) => id), change });
  const credited = await reassignProgrammeCredit(tx, locked, clock.now());
  if (credited.length > 0)
    await jobs.add(tx, notifyHoldersJob, { ids: credited.map(({ id }) => id), change: 'replaced' });
  return { message: `${label} ${change}` };
}

function toCorrections(body: WebinarCorrections): ActivityCorrections {
  const { title, speaker, credit, accreditation_number: accreditationNumber } = body;
  return { title, speaker, credit, accreditationNumber };
}
