import { setTimeout as pause } from 'node:timers/promises';
import type { Call } from '@vetportal/contract/call';
import {
  completionReportPdf,
  completionReportSpreadsheet,
} from '@vetportal/contract/completion-report';
import { creditReport, creditReportSpreadsheet } from '@vetportal/contract/credit-report';
import { refreshLogin } from '@vetportal/contract/login-state';
import { adminToken, vetToken } from '@vetportal/test-support/seeds/seed-sql';
import { median, type Figure } from '../../figure';
import { readMemoryMb } from '../../memory';
import type { Server } from '../harness';
import { describeProbe, findSlowest, probeDuring } from '../probes';
import { buildRequest, measureTime, send } from '../requests';
import { getPeriod } from './scenarios';
import { largestCourse } from './seed';

const downloads: [name: string, call: Call, query: object][] = [
  ['the completion spreadsheet', completionReportSpreadsheet, largestCourse],
  // As long a period as stays under the most vets that a PDF lists.
  ['the completion PDF of 220 days', completionReportPdf, { ...largestCourse, ...getPeriod(220) }],
  ['the credit spreadsheet', creditReportSpreadsheet, {}],
  ['all credits as JSON', creditReport, {}],
];

/** How much longer than usual a vet's slowest call takes during each export. */
export async function* measureExports(portal: Server, maxStallMs: number): AsyncGenerator<Figure> {
  const probes = [buildRequest(refreshLogin, vetToken(1))];
  const atRest = await probeDuring(portal, probes, () => pause(3000));
  const baseline = median(atRest.map(({ time }) => time));

  for (const [name, call, query] of downloads) {
    const request = buildRequest(call, adminToken, { query });
    request.headers['accept-encoding'] = 'gzip';
    const before = await readMemoryMb(portal.pid, 'VmRSS');
    let time = 0;
    const slowest = findSlowest(
      await probeDuring(portal, probes, async () => {
        time = await measureTime(() => send(portal, request));
      }),
    );
    const growth = Math.round((await readMemoryMb(portal.pid, 'VmRSS')) - before);
    yield {
      name: `Longest stall: ${name}`,
      value: Math.round(slowest.time - baseline),
      unit: 'ms',
      target: { atMost: maxStallMs },
      detail: `it took ${(time / 1000).toFixed(1)} s and added ${growth} MB; ${describeProbe(slowest)}`,
    };
  }
}
