import type { Checked } from '@vetportal/contract/call';
import type * as calls from '@vetportal/contract/certificates';
import { refuseFutureDay } from '../../platform/days';
import type { Db } from '../../platform/db/database';
import type { Caller } from '../../platform/http/access';
import type { Platform } from '../../platform/platform';
import {
  holdOne,
  holdWebinar,
  reissue,
  reissueWebinar,
  requireCertificateRevision,
  revoke,
  type Corrections,
  type Held,
} from './correcting';
import { tellHolders, type Change } from './letters';

export async function revokeOne(
  platform: Platform,
  tx: Db,
  admin: Caller,
  id: number,
  reason: string,
): Promise<{ message: string }> {
  const held = await holdOne(tx, id, ['valid']);
  await revoke(tx, held, reason);
  return announce(platform, tx, admin, 'revoked', held, reason);
}

export async function revokeForWebinar(
  platform: Platform,
  tx: Db,
  admin: Caller,
  id: number,
  reason: string,
): Promise<{ message: string }> {
  const held = await holdWebinar(tx, id);
  await revoke(tx, held, reason);
  return announce(platform, tx, admin, 'revoked', held, reason);
}

export async function reissueOne(
  platform: Platform,
  tx: Db,
  admin: Caller,
  id: number,
  body: Checked<typeof calls.reissueCertificate, 'body'>,
): Promise<{ message: string }> {
  const now = platform.clock.now();
  await requireCertificateRevision(tx, id, body.revision);
  const held = await holdOne(tx, id, ['valid', 'revoked']);
  const { user_name: holder, complete_date: earnedOn } = body;
  refuseFutureDay('complete_date', earnedOn, held[0].country, now);
  const replaced = await reissue(tx, held, { ...correctionsIn(body), holder, earnedOn }, now);
  return announce(platform, tx, admin, 'replaced', replaced);
}

type WebinarCorrections = Checked<typeof calls.reissueWebinarCertificates, 'body'>;

/** Called by the webinars feature, which corrects the webinar in the same transaction. */
export async function reissueForWebinar(
  platform: Platform,
  tx: Db,
  admin: Caller,
  id: number,
  body: WebinarCorrections,
): Promise<{ message: string }> {
  if (body.certificate_id) await requireCertificateRevision(tx, body.certificate_id, body.revision);
  const replaced = await reissueWebinar(tx, id, correctionsIn(body), platform.clock.now());
  return announce(platform, tx, admin, 'replaced', replaced);
}

/** Audits a change, queues the emails to the holders, and returns the response message. */
async function announce(
  { audit, jobs }: Platform,
  tx: Db,
  admin: Caller,
  change: Change,
  held: Held,
  reason?: string,
): Promise<{ message: string }> {
  const [{ serial, title, accountId }] = held;
  const which = held.length === 1 ? `Certificate ${serial}` : `${held.length} certificates`;
  const action = change === 'revoked' ? 'Revoked certificate' : 'Reissued certificate';
  await audit(
    tx,
    admin,
    action,
    `${which} for ${title}${reason ? `: ${reason}` : ''}`,
    held.length === 1 ? accountId : null,
  );
  await jobs.add(tx, tellHolders, { ids: held.map(({ id }) => id), change });
  return { message: `${which} ${change}` };
}

function correctionsIn(body: WebinarCorrections): Corrections {
  const { title, speaker, credit, accreditation_number: accreditationNumber } = body;
  return { title, speaker, credit, accreditationNumber };
}
