import * as calls from '@vetportal/contract/certificates';
import { and, desc, eq, sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import { fetchPage, isAnyOf, mapPage } from '../../platform/db/listing';
import { folded, holds, idsWhere, isFound, joinRows, joinTexts } from '../../platform/db/search';
import type { Api } from '../../platform/http/api';
import type { Platform } from '../../platform/platform';
import { countOf, liveTallies, tallyOf } from '../../platform/tallies/tallies';
import { accounts, holdsInAccount } from '../accounts';
import { reissueOne, revokeForWebinar, revokeOne } from './admin-actions';
import { certificates } from './tables';
import { certificateTally } from './tallies';
import { listedOnWire } from './wire';

/** Searches the holder, title and serial number, and the account's current name and email. */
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
  const { db, settings } = platform;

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
      : countOf(db, tallyOf(certificateTally, isChosen(liveTallies.label, liveTallies.scope)));
    return mapPage(await fetchPage(query.page, rows, total), ({ certificate, email }) => ({
      ...listedOnWire(settings.publicUrl, certificate),
      email,
      activity_id: certificate.activityId,
      revision: certificate.revision,
    }));
  });

  api.handle(calls.revokeCertificate, ({ tx, caller, params, body }) =>
    revokeOne(platform, tx, caller, params.id, body.reason),
  );

  api.handle(calls.revokeWebinarCertificates, ({ tx, caller, params, body }) =>
    revokeForWebinar(platform, tx, caller, params.id, body.reason),
  );

  api.handle(calls.reissueCertificate, ({ tx, caller, params, body }) =>
    reissueOne(platform, tx, caller, params.id, body),
  );
}
