// Upgrades two processes of the first release as docs/operators/upgrade.md says, one at a time,
// while vets and admins go on making calls.
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { askGeneralQuery } from '@vetportal/contract/queries';
import { listScenarios } from '@vetportal/test-support/api/list-scenarios';
import { installFirstRelease } from '@vetportal/test-support/process/first-release';
import {
  baseSeedSize,
  scaleSeedSize,
  vetToken,
  type SeedSize,
} from '@vetportal/test-support/seeds/seed-sql';
import type { Figure } from '../figure';
import { busyCalls, vetProgressSql, type VetProgress } from './busy-calls';
import { withHarness, type Harness, type Server } from './harness';
import { buildListRequest, buildRequest, measureTime, send, type Request } from './requests';

/** One kind of caller, who makes their next call when the last has been answered. */
type Caller = (iteration: number) => Request;

interface Outcome {
  path: string;
  time: number;
  error?: string;
}

const pickCyclic = <T>(list: T[], iteration: number) => list[iteration % list.length] as T;

/** The first release's own seed, which has the same rows as today's, in the columns that it had. */
async function buildFirstSeedSql(cli: string, size: SeedSize): Promise<string> {
  const seed = pathToFileURL(join(cli, '../../src/testing/crowd.ts')).href;
  const { crowdSql } = (await import(seed)) as { crowdSql: (size: SeedSize) => string };
  return crowdSql(size);
}

/** The busiest calls, asking a query, and every list that the first release has. */
async function createCallers(server: Server, progress: VetProgress[]): Promise<Caller[]> {
  const lists: Caller[] = [];
  for (const scenario of listScenarios) {
    const list: Caller = (iteration) => buildListRequest(scenario, iteration);
    if (await send(server, list(0)).catch(() => false)) lists.push(list);
  }
  return [
    ...Object.values(busyCalls).map((build) => (n: number) => build(pickCyclic(progress, n))),
    (n) => buildRequest(askGeneralQuery, vetToken(1 + n), { body: { query_text: `Dose ${n}?` } }),
    // Each begins at another list, so that every list is called about once a second or two.
    ...[0, 1, 2].map(
      (third) => (n: number) => pickCyclic(lists, n + Math.floor((third * lists.length) / 3))(n),
    ),
  ];
}

/** Keeps the callers calling until `work` ends. As a proxy would, it uses the processes that are up. */
async function callDuring(servers: Server[], callers: Caller[], work: () => Promise<unknown>) {
  const outcomes: Outcome[] = [];
  let isWorking = true;
  async function keepCalling(caller: Caller): Promise<void> {
    for (let iteration = 0; isWorking; iteration += 1) {
      const request = caller(iteration);
      const outcome: Outcome = { path: request.path, time: 0 };
      outcome.time = await measureTime(() =>
        send(pickCyclic(servers, iteration), request).catch((error: Error) => {
          outcome.error = error.message;
        }),
      );
      outcomes.push(outcome);
      await pause(100);
    }
  }
  await Promise.all([...callers.map(keepCalling), work().finally(() => (isWorking = false))]);
  return outcomes;
}

async function* upgrade(harness: Harness): AsyncGenerator<Figure> {
  const [, cli = ''] = await installFirstRelease();
  const environment = await harness.createSite();
  await (await harness.serve(environment, [cli, 'serve'])).stop();
  const database = await harness.connect(environment);
  await database.query(await buildFirstSeedSql(cli, scaleSeedSize(baseSeedSize, 10)));
  await database.query('vacuum analyze');
  await database.query('checkpoint');
  const { rows: progress } = await database.query<VetProgress>(vetProgressSql(10_000));

  const first = await harness.serve(environment, [cli, 'serve']);
  const servers = [first, await harness.serve(environment, [cli, 'serve'])];
  const callers = await createCallers(first, progress);
  const restartTimes: number[] = [];
  const outcomes = await callDuring(servers, callers, async () => {
    await pause(5000);
    for (const old of [...servers]) {
      servers.shift();
      const restart = async () => {
        await old.stop();
        servers.push(await harness.serve(environment));
      };
      restartTimes.push(await measureTime(restart));
    }
    // Long enough for the jobs that run each minute, and those that follow an upgrade, to begin.
    await pause(65_000);
  });

  const slowest = outcomes.reduce((a, b) => (b.time > a.time ? b : a));
  const failed = outcomes.filter(({ error }) => error !== undefined);
  yield {
    name: 'Longest call during the upgrade of 100,000 vets',
    value: Math.round(slowest.time),
    unit: 'ms',
    target: { atMost: 2000 },
    detail: `${slowest.path}, of ${outcomes.length} calls`,
  };
  yield {
    name: 'Calls that failed',
    value: failed.length,
    unit: '',
    target: { atMost: 0 },
    detail: [...new Set(failed.map(({ error }) => error))].slice(0, 3).join('; '),
  };
  yield {
    name: 'Restart of the first process, which migrates',
    value: Math.round((restartTimes[0] ?? NaN) / 1000),
    unit: 's',
  };
}

export const measure = (): AsyncGenerator<Figure> => withHarness(upgrade);
