// Measures how long heavy work delays other requests, and the memory retained after it.
import { setTimeout as pause } from 'node:timers/promises';
import { cpdRecord, type CpdRecord } from '@vetportal/contract/cpd';
import { exploreCourses } from '@vetportal/contract/learning';
import { pdfOf } from '@vetportal/test-support/seeds/articles';
import { baseSize, vetToken } from '@vetportal/test-support/seeds/seed-sql';
import { median, type Figure } from '../figure';
import { megabytes } from '../memory';
import { arrival, evidenceFrom, heavyWork } from './heavy-work';
import { withRig, type Rig, type Server } from './portal';
import { fileAt, jsonOf, requestFor, send, timeOf, type Request } from './requests';
import { watchThread, type ThreadTime } from './thread-time';

const runs = 3;

/** A probe request's latency, with the main-thread times of the portal and of this process. */
interface Probed {
  time: number;
  portal: ThreadTime;
  own: ThreadTime;
}

/** Sends the probes in a loop, pausing 2 ms between rounds, until `work` ends. */
async function probeDuring(portal: Server, probes: Request[], work: () => Promise<unknown>) {
  const probed: Probed[] = [];
  let working = true;
  async function probe(): Promise<void> {
    while (working) {
      for (const request of probes) {
        const [ofPortal, ofOwn] = [watchThread(portal.pid), watchThread(process.pid)];
        const time = await timeOf(() => send(portal, request));
        probed.push({ time, portal: ofPortal(), own: ofOwn() });
      }
      await pause(2);
    }
  }
  await Promise.all([probe(), work().finally(() => (working = false))]);
  return probed;
}

const slowestOf = (probed: Probed[]) => probed.reduce((a, b) => (b.time > a.time ? b : a));

function profileOf({ time, portal, own }: Probed): string {
  const ms = Math.round;
  return (
    `of the slowest probe's ${ms(time)} ms, the request thread ran ${ms(portal.running)} and ` +
    `waited ${ms(portal.queued)} for a core, and the benchmark took ${ms(own.running + own.queued)}`
  );
}

async function idleMemory(portal: Server, when: string): Promise<Figure> {
  await pause(30_000);
  const value = await megabytes(portal.pid, 'VmRSS');
  return { name: `Memory when idle, ${when}`, value, unit: 'MB', target: { atMost: 200 } };
}

async function* stalls(rig: Rig): AsyncGenerator<Figure> {
  const environment = await rig.crowded(baseSize);
  const database = await rig.connect(environment);
  const portal = await rig.serve(environment);
  yield await idleMemory(portal, '30 s after the start');

  // A list needs the main thread and the database. A file also needs Node's thread pool.
  const reader = vetToken(500);
  await send(portal, await evidenceFrom(500, await pdfOf(['Evidence'])));
  const record = jsonOf<CpdRecord>(await send(portal, requestFor(cpdRecord, reader)));
  const probes = [
    requestFor(exploreCourses, reader, { body: {} }),
    fileAt(record.outside_activities[0]?.sas_evidence ?? ''),
  ];
  const atRest = await probeDuring(portal, probes, () => pause(3000));
  const usual = median(atRest.map(({ time }) => time));

  const control = 'for comparison, 100 logins that hash nothing';
  for (const [name, prepare] of Object.entries({ ...heavyWork, [control]: arrival })) {
    const slowest: Probed[] = [];
    for (let run = 0; run < runs; run += 1) {
      slowest.push(slowestOf(await probeDuring(portal, probes, await prepare(portal, database))));
    }
    const delays = slowest.map(({ time }) => Math.round(time - usual));
    // The target allows no stall at all, so report the worst run, cold start included.
    yield {
      name: `Longest stall: ${name}`,
      value: Math.max(...delays),
      unit: 'ms',
      target: name === control ? undefined : { atMost: 50 },
      detail: `${delays.join(', ')} ms in ${runs} runs; ${profileOf(slowestOf(slowest))}`,
    };
  }
  yield await idleMemory(portal, '30 s after all that work');
}

export const measure = (): AsyncGenerator<Figure> => withRig(stalls);
