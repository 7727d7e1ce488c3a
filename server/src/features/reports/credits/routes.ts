import * as calls from '@vetportal/contract/credit-report';
import { formatPeriod } from '../../../platform/days';
import { fetchPage } from '../../../platform/db/lists';
import type { Caller } from '../../../platform/http/access';
import type { Api } from '../../../platform/http/api';
import { UnpagedList } from '../../../platform/long-list';
import type { Platform } from '../../../platform/platform';
import { sendWorkbook } from '../../../platform/spreadsheets';
import { getCountryOwnership, getReportCountries } from '../filters';
import { assertFitsSheet, createCreditSheets } from './sheets';
import { loadCreditTotals } from './totals';
import { readVetCredits, selectVetCredits } from './vet-credits';

const scope = ({ query }: { query: calls.CreditFilters }) => getCountryOwnership(query);

export function creditRoutes(api: Api, { db, audit, downloadLinks }: Platform): void {
  /** The search is not recorded, since it may be a vet's name. */
  function auditExport(caller: Caller, filters: calls.CreditFilters): Promise<void> {
    const affectedCountries = getReportCountries(caller, filters);
    const subject = `${affectedCountries.join(' and ')}, ${formatPeriod(filters)}`;
    return audit(db, { ...caller, affectedCountries }, 'Exported credit report', subject);
  }

  api.handle(
    calls.creditReport,
    async ({ caller, query }) => {
      const countries = getReportCountries(caller, query);
      const totals = await loadCreditTotals(db, countries, query);
      if (query.page === undefined) {
        await auditExport(caller, query);
        return new UnpagedList(readVetCredits(db, countries, query), { totals });
      }
      const count = totals.head_count - totals.deleted_vets;
      const vets = selectVetCredits(db, countries, query, count);
      const page = await fetchPage(query.page, vets, Promise.resolve(count));
      return { ...page, totals };
    },
    { scope },
  );

  api.handle(
    calls.createCreditReportLink,
    async ({ caller, query }) => {
      // Checked here too, where the page can still show the refusal.
      assertFitsSheet(await loadCreditTotals(db, getReportCountries(caller, query), query));
      return downloadLinks.create(caller, calls.creditReportSpreadsheet, { query });
    },
    { scope },
  );

  api.handle(
    calls.creditReportSpreadsheet,
    async ({ caller, query, reply }) => {
      const countries = getReportCountries(caller, query);
      const totals = await loadCreditTotals(db, countries, query);
      assertFitsSheet(totals);
      await auditExport(caller, query);
      return sendWorkbook(reply, 'credit-report', createCreditSheets(db, countries, query, totals));
    },
    { scope },
  );
}
