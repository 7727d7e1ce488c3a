import {
  maxPrintedRoster,
  type CompletionFilters,
  type CompletionSummary,
} from '@vetportal/contract/completion-report';
import { getDayInCountry } from '../../../platform/days';
import { TooLargeError } from '../../../platform/errors';
import type { Caller } from '../../../platform/http/access';
import type { Platform } from '../../../platform/platform';
import { createThreadProxy } from '../../../platform/threads/threads';
import { getCurrentDesign, loadPrintableDesign } from '../../certificates';
import { loadOrganisation } from '../../organisation';
import type * as thread from './completion-pdf.thread';
import { readRoster } from './roster';
import { countRoster } from './summary';

const threadUrl = new URL('completion-pdf.thread.ts', import.meta.url);

const advice = 'Choose one country or a shorter period, or download the spreadsheet.';

export function assertPrintable(summary: CompletionSummary): void {
  if (countRoster(summary) <= maxPrintedRoster) return;
  const limit = maxPrintedRoster.toLocaleString('en');
  throw new TooLargeError(`A PDF lists at most ${limit} vets. ${advice}`, { code: 'too_complex' });
}

export async function printReportInThread(
  { db, files, clock, settings }: Platform,
  caller: Caller,
  filters: CompletionFilters,
  summary: CompletionSummary,
): Promise<Buffer> {
  assertPrintable(summary);
  const roster = [];
  for await (const batch of readRoster(db, caller, filters)) roster.push(JSON.stringify(batch));
  const country = summary.countries[0]?.country ?? 'India';
  const design = getCurrentDesign(await loadOrganisation(db), country);
  return createThreadProxy<typeof thread>(threadUrl, {
    queue: 'long',
    accountId: caller.id,
    tooComplex: `This report is too long for one PDF. ${advice}`,
  }).printCompletionReport({
    summary,
    filters,
    roster,
    design: await loadPrintableDesign(files, design),
    today: getDayInCountry(country, clock.now()),
    publicUrl: settings.publicUrl,
  });
}
