import * as calls from '@vetportal/contract/certificates';
import { and, desc, eq, sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import { fetchPage, isAnyOf, mapPage } from '../../platform/db/lists';
import {
  foldedColumn,
  containsWord,
  selectIdsSql,
  matchesAllWords,
  joinRowsSql,
  joinTextsSql,
} from '../../platform/db/search';
import type { Api } from '../../platform/http/api';
import type { Platform } from '../../platform/platform';
import { loadCount, liveTallies, tallyCountSql } from '../../platform/tallies/tallies';
import { accounts, accountContains } from '../accounts';
import { reissueOne, revokeForWebinar, revokeOne } from './admin-actions';
import {
  isHolderInAdminCountries,
  loadCertificateOwnership,
  loadSharedWebinarIds,
  loadWebinarCertificatesOwnership,
} from './ownership';
import { certificates } from './tables';
import { certificateTally } from './tallies';
import { toListedCertificateResponse } from './responses';

/** Searches the holder, title and serial number, and the account's current name and email. */
function getWordMatchesSql(word: string): SQL[] {
  const matchingAccountIds = selectIdsSql(
    accounts.id,
    accountContains(word, accounts.name, accounts.email),
  );
  return [
    selectIdsSql(certificates.id, containsWord(foldedColumn(certificates, 'text'), word)),
    selectIdsSql(
      certificates.id,
      sql`${certificates.accountId} = any(array(${matchingAccountIds}))`,
    ),
  ];
}

const searchTextSql = joinTextsSql(
  foldedColumn(certificates, 'text'),
  joinRowsSql(
    sql`fold(concat_ws(' ', ${accounts.name}, ${accounts.email}))`,
    accounts,
    eq(accounts.id, certificates.accountId),
  ),
);

export function adminRoutes(api: Api, platform: Platform): void {
  const { db, settings } = platform;

  api.handle(
    calls.listCertificates,
    async ({ query, body, caller }) => {
      const matchesFilters = (kind: SQLWrapper, status: SQLWrapper) =>
        and(isAnyOf(kind, body.kind), isAnyOf(status, body.status));
      const matchesWords = matchesAllWords(
        certificates.id,
        body.search,
        getWordMatchesSql,
        searchTextSql,
      );
      const untalliedFilter = and(matchesWords, isHolderInAdminCountries(caller));
      const condition = and(
        untalliedFilter,
        matchesFilters(certificates.kind, certificates.status),
      );
      const rows = db
        .select({ certificate: certificates, email: accounts.email })
        .from(certificates)
        .innerJoin(accounts, eq(accounts.id, certificates.accountId))
        .where(condition)
        .orderBy(desc(certificates.id));
      const total = untalliedFilter
        ? db.$count(certificates, condition)
        : loadCount(
            db,
            tallyCountSql(certificateTally, matchesFilters(liveTallies.label, liveTallies.scope)),
          );
      const page = await fetchPage(query.page, rows, total);
      const sharedWebinarIds = await loadSharedWebinarIds(
        db,
        caller,
        page.results.map(({ certificate }) => certificate),
      );
      return mapPage(page, ({ certificate, email }) => ({
        ...toListedCertificateResponse(settings.publicUrl, certificate),
        email,
        activity_id: certificate.activityId,
        manages_whole_webinar:
          certificate.kind === 'webinar' && !sharedWebinarIds.includes(certificate.activityId),
        revision: certificate.revision,
      }));
    },
    { scope: 'filtered' },
  );

  api.handle(
    calls.revokeCertificate,
    ({ tx, caller, params, body }) => revokeOne(platform, tx, caller, params.id, body.reason),
    { scope: ({ params }, tx) => loadCertificateOwnership(tx, params.id) },
  );

  api.handle(
    calls.revokeWebinarCertificates,
    ({ tx, caller, params, body }) =>
      revokeForWebinar(platform, tx, caller, params.id, body.reason),
    { scope: ({ params }, tx) => loadWebinarCertificatesOwnership(tx, params.id) },
  );

  api.handle(
    calls.reissueCertificate,
    ({ tx, caller, params, body }) => reissueOne(platform, tx, caller, params.id, body),
    { scope: ({ params }, tx) => loadCertificateOwnership(tx, params.id) },
  );
}
