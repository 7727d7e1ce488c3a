import type { Checked } from '@vetportal/contract/call';
import * as calls from '@vetportal/contract/certificates';
import { and, count, desc, eq } from 'drizzle-orm';
import type { Db } from '../../platform/db/database';
import { fetchPage, isAnyOf, mapPage, matchesSearch } from '../../platform/db/listing';
import { only } from '../../platform/db/rows';
import type { Caller } from '../../platform/http/access';
import type { Api } from '../../platform/http/api';
import type { Platform } from '../../platform/platform';
import { accounts } from '../accounts';
import { holdOne, holdWebinar, reissue, revoke, type Corrections, type Held } from './correcting';
import { refuseFutureDay } from './days';
import { tellHolders, type Change } from './letters';
import { certificates } from './tables';
import { listedOnWire } from './wire';

export function adminRoutes(api: Api, { db, clock, jobs, audit, settings }: Platform): void {
  /** Audits a change, has the holders told, and words the answer. */
  async function announce(tx: Db, admin: Caller, change: Change, held: Held, reason?: string) {
    const [{ serial, title }] = held;
    const which = held.length === 1 ? `Certificate ${serial}` : `${held.length} certificates`;
    const action = change === 'revoked' ? 'Revoked certificate' : 'Reissued certificate';
    await audit(tx, admin, action, `${which} for ${title}${reason ? `: ${reason}` : ''}`);
    await jobs.add(tx, tellHolders, { ids: held.map(({ id }) => id), change });
    return { message: `${which} ${change}` };
  }

  api.handle(calls.listCertificates, async ({ query, body }) => {
    const { holder, title, serial, kind, status } = certificates;
    const ofHolder = eq(accounts.id, certificates.accountId);
    const wanted = and(
      matchesSearch(body.search, holder, title, serial, accounts.name, accounts.email),
      isAnyOf(kind, body.kind),
      isAnyOf(status, body.status),
    );
    const rows = db
      .select({ certificate: certificates, email: accounts.email })
      .from(certificates)
      .innerJoin(accounts, ofHolder)
      .where(wanted)
      .orderBy(desc(certificates.id));
    const total = db
      .select({ count: count() })
      .from(certificates)
      .innerJoin(accounts, ofHolder)
      .where(wanted)
      .then((counts) => only(counts).count);
    return mapPage(await fetchPage(query.page, rows, total), ({ certificate, email }) => ({
      ...listedOnWire(settings.publicUrl, certificate),
      email,
      activity_id: certificate.activityId,
    }));
  });

  api.handle(calls.revokeCertificate, ({ caller, params, body }) =>
    db.transaction(async (tx) => {
      const held = await holdOne(tx, params.id, ['valid']);
      await revoke(tx, held, body.reason);
      return announce(tx, caller, 'revoked', held, body.reason);
    }),
  );

  api.handle(calls.revokeWebinarCertificates, ({ caller, params, body }) =>
    db.transaction(async (tx) => {
      const held = await holdWebinar(tx, params.id);
      await revoke(tx, held, body.reason);
      return announce(tx, caller, 'revoked', held, body.reason);
    }),
  );

  api.handle(calls.reissueCertificate, ({ caller, params, body }) =>
    db.transaction(async (tx) => {
      const held = await holdOne(tx, params.id, ['valid', 'revoked']);
      const { user_name: holder, complete_date: earnedOn } = body;
      refuseFutureDay('complete_date', earnedOn, held[0].country, clock.now());
      const corrections = { ...correctionsIn(body), holder, earnedOn };
      return announce(tx, caller, 'replaced', await reissue(tx, held, corrections, clock.now()));
    }),
  );

  api.handle(calls.reissueWebinarCertificates, ({ caller, params, body }) =>
    db.transaction(async (tx) => {
      const held = await holdWebinar(tx, params.id);
      const replaced = await reissue(tx, held, correctionsIn(body), clock.now());
      return announce(tx, caller, 'replaced', replaced);
    }),
  );
}

function correctionsIn(
  body: Checked<typeof calls.reissueWebinarCertificates, 'body'>,
): Corrections {
  const { title, speaker, credit, accreditation_number: accreditationNumber } = body;
  return { title, speaker, credit, accreditationNumber };
}
