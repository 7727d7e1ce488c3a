import * as calls from '@vetportal/contract/completion-report';
import contentDisposition from 'content-disposition';
import { formatPeriod } from '../../../platform/days';
import type { Db } from '../../../platform/db/database';
import { fetchPage, mapPage } from '../../../platform/db/lists';
import type { Caller } from '../../../platform/http/access';
import type { Api } from '../../../platform/http/api';
import type { Platform } from '../../../platform/platform';
import { sendWorkbook } from '../../../platform/spreadsheets';
import { listActivities } from './activities';
import { assertPrintable, printReportInThread } from './printer';
import { readRoster, selectRoster, toRosterEntry } from './roster';
import { createCompletionSheets } from './sheets';
import { countRoster, loadCompletionOwnership, loadCompletionSummary } from './summary';

/** How many of the evaluation's comments each form of the report has. */
const maxComments = { screen: 5, pdf: 50, xlsx: 2000 };

const scope = ({ query }: { query: calls.CompletionFilters }, db: Db) =>
  loadCompletionOwnership(db, query);

const getFileName = ({ kind, activity_id }: calls.CompletionFilters) =>
  `completion-report-${kind}-${activity_id}`;

export function completionRoutes(api: Api, platform: Platform): void {
  const { db, clock, audit, downloadLinks } = platform;

  function auditExport(
    caller: Caller,
    filters: calls.CompletionFilters,
    { programme, countries }: calls.CompletionSummary,
  ): Promise<void> {
    const affectedCountries = countries.map(({ country }) => country);
    const subject = `${programme.title}: ${affectedCountries.join(' and ')}, ${formatPeriod(filters)}`;
    return audit(db, { ...caller, affectedCountries }, 'Exported completion report', subject);
  }

  api.handle(
    calls.listReportActivities,
    ({ caller, query }) => listActivities(db, caller, query, clock.now()),
    { scope: 'filtered' },
  );

  api.handle(
    calls.completionReport,
    async ({ caller, query }) => {
      const summary = await loadCompletionSummary(db, caller, query, maxComments.screen);
      const count = Promise.resolve(countRoster(summary));
      const page = await fetchPage(query.page, selectRoster(db, caller, query), count);
      return { ...mapPage(page, (row) => toRosterEntry(caller, row)), summary };
    },
    { scope },
  );

  api.handle(
    calls.createCompletionReportLink,
    async ({ caller, query: { format, ...query } }) => {
      // Checked here too, where the page can still show the refusal.
      const summary = await loadCompletionSummary(db, caller, query, maxComments.screen);
      if (format === 'pdf') assertPrintable(summary);
      const call = format === 'pdf' ? calls.completionReportPdf : calls.completionReportSpreadsheet;
      return downloadLinks.create(caller, call, { query });
    },
    { scope },
  );

  api.handle(
    calls.completionReportSpreadsheet,
    async ({ caller, query, reply }) => {
      const summary = await loadCompletionSummary(db, caller, query, maxComments.xlsx);
      await auditExport(caller, query, summary);
      const sheets = createCompletionSheets(summary, query, readRoster(db, caller, query));
      return sendWorkbook(reply, getFileName(query), sheets);
    },
    { scope },
  );

  api.handle(
    calls.completionReportPdf,
    async ({ caller, query, reply }) => {
      const summary = await loadCompletionSummary(db, caller, query, maxComments.pdf);
      const pdf = await printReportInThread(platform, caller, query, summary);
      await auditExport(caller, query, summary);
      reply.header('content-disposition', contentDisposition(`${getFileName(query)}.pdf`));
      return pdf;
    },
    { scope },
  );
}
