// Measures how long heavy work delays other requests, and the memory retained after it.
import { setTimeout as pause } from 'node:timers/promises';
import { cpdRecord, type CpdRecord } from '@vetportal/contract/cpd';
import { exploreCourses } from '@vetportal/contract/learning';
import { createTextPdf } from '@vetportal/test-support/seeds/articles';
import { baseSeedSize, vetToken } from '@vetportal/test-support/seeds/seed-sql';
import { median, type Figure } from '../figure';
import { readMemoryMb } from '../memory';
import { controlWorkload, buildEvidenceUpload, heavyWorkloads } from './heavy-workloads';
import { withHarness, type Harness, type Server } from './harness';
import { describeProbe, findSlowest, probeDuring, type ProbeResult } from './probes';
import { buildFileRequest, parseJson, buildRequest, send } from './requests';

const runs = 3;

async function measureIdleMemory(portal: Server, when: string): Promise<Figure> {
  await pause(30_000);
  const value = await readMemoryMb(portal.pid, 'VmRSS');
  return { name: `Memory when idle, ${when}`, value, unit: 'MB', target: { atMost: 200 } };
}

async function* measureStalls(harness: Harness): AsyncGenerator<Figure> {
  const environment = await harness.seed(baseSeedSize);
  const database = await harness.connect(environment);
  const portal = await harness.serve(environment);
  yield await measureIdleMemory(portal, '30 s after the start');

  // A list needs the main thread and the database. A file also needs Node's thread pool.
  const token = vetToken(500);
  await send(portal, await buildEvidenceUpload(500, await createTextPdf(['Evidence'])));
  const cpd = parseJson<CpdRecord>(await send(portal, buildRequest(cpdRecord, token)));
  const probes = [
    buildRequest(exploreCourses, token, { body: {} }),
    buildFileRequest(cpd.outside_activities[0]?.sas_evidence ?? ''),
  ];
  const atRest = await probeDuring(portal, probes, () => pause(3000));
  const baseline = median(atRest.map(({ time }) => time));

  const control = 'for comparison, 100 logins that hash nothing';
  for (const [name, prepare] of Object.entries({ ...heavyWorkloads, [control]: controlWorkload })) {
    const slowest: ProbeResult[] = [];
    for (let run = 0; run < runs; run += 1) {
      slowest.push(findSlowest(await probeDuring(portal, probes, await prepare(portal, database))));
    }
    const delays = slowest.map(({ time }) => Math.round(time - baseline));
    // The target allows no stall at all, so report the worst run, cold start included.
    yield {
      name: `Longest stall: ${name}`,
      value: Math.max(...delays),
      unit: 'ms',
      target: name === control ? undefined : { atMost: 50 },
      detail: `${delays.join(', ')} ms in ${runs} runs; ${describeProbe(findSlowest(slowest))}`,
    };
  }
  yield await measureIdleMemory(portal, '30 s after all that work');
}

export const measure = (): AsyncGenerator<Figure> => withHarness(measureStalls);
