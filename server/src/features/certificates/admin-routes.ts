import type { Checked } from '@vetportal/contract/call';
import * as calls from '@vetportal/contract/certificates';
import { and, desc, eq, sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import type { Db } from '../../platform/db/database';
import { fetchPage, isAnyOf, mapPage } from '../../platform/db/listing';
import { folded, holds, idsWhere, isFound, joinRows, joinTexts } from '../../platform/db/search';
import type { Caller } from '../../platform/http/access';
import type { Api } from '../../platform/http/api';
import type { Platform } from '../../platform/platform';
import { countOf, liveTallies, tallyOf } from '../../platform/tallies/tallies';
import { accounts, holdsInAccount } from '../accounts';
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
import { refuseFutureDay } from './days';
import { tellHolders, type Change } from './letters';
import { certificates } from './tables';
import { listedOnWire } from './wire';

/** Its holder, title and serial number, and the present name and address of its account. */
function placesOf(word: string): SQL[] {
  const holders = idsWhere(accounts.id, holdsInAccount(word, accounts.name, accounts.email));
  return [
    idsWhere(certificates.id, holds(folded(certificates, 'text'), word)),
    idsWhere(certificates.id, sql`${certificates.accountId} = any(array(${holders}))`),
  ];
}

const certificateText = joinTexts(
  folded(certificates, 'text'),
  joinRows(
    sql`fold(concat_ws(' ', ${accounts.name}, ${accounts.email}))`,
    accounts,
    eq(accounts.id, certificates.accountId),
  ),
);

export function adminRoutes(api: Api, platform: Platform): void {
  const { db, clock, settings } = platform;

  api.handle(calls.listCertificates, async ({ query, body }) => {
    const isChosen = (kind: SQLWrapper, status: SQLWrapper) =>
      and(isAnyOf(kind, body.kind), isAnyOf(status, body.status));
    const searched = isFound(certificates.id, body.search, placesOf, certificateText);
    const wanted = and(searched, isChosen(certificates.kind, certificates.status));
    const rows = db
      .select({ certificate: certificates, email: accounts.email })
      .from(certificates)
      .innerJoin(accounts, eq(accounts.id, certificates.accountId))
      .where(wanted)
      .orderBy(desc(certificates.id));
    const total = searched
      ? db.$count(certificates, wanted)
      : countOf(db, tallyOf('certificates', isChosen(liveTallies.label, liveTallies.scope)));
    return mapPage(await fetchPage(query.page, rows, total), ({ certificate, email }) => ({
      ...listedOnWire(settings.publicUrl, certificate),
      email,
      activity_id: certificate.activityId,
      revision: certificate.revision,
    }));
  });

  api.handle(calls.revokeCertificate, async ({ tx, caller, params, body }) => {
    const held = await holdOne(tx, params.id, ['valid']);
    await revoke(tx, held, body.reason);
    return announce(platform, tx, caller, 'revoked', held, body.reason);
  });

  api.handle(calls.revokeWebinarCertificates, async ({ tx, caller, params, body }) => {
    const held = await holdWebinar(tx, params.id);
    await revoke(tx, held, body.reason);
    return announce(platform, tx, caller, 'revoked', held, body.reason);
  });

  api.handle(calls.reissueCertificate, async ({ tx, caller, params, body }) => {
    await requireCertificateRevision(tx, params.id, body.revision);
    const held = await holdOne(tx, params.id, ['valid', 'revoked']);
    const { user_name: holder, complete_date: earnedOn } = body;
    refuseFutureDay('complete_date', earnedOn, held[0].country, clock.now());
    const corrections = { ...correctionsIn(body), holder, earnedOn };
    const replaced = await reissue(tx, held, corrections, clock.now());
    return announce(platform, tx, caller, 'replaced', replaced);
  });
}

type WebinarCorrections = Checked<typeof calls.reissueWebinarCertificates, 'body'>;

/** The webinars feature serves this call, since it corrects the webinar in the same transaction. */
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

/** Audits a change, has the holders told, and words the answer. */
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
