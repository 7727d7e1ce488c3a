// Measures the embedded database at the base size. It is for small sites, so there are no targets.
import { baseSeedSize } from '@vetportal/test-support/seeds/seed-sql';
import { listScenarios } from '@vetportal/test-support/api/list-scenarios';
import { median, type Figure } from '../figure';
import { readMemoryMb } from '../memory';
import { busyCalls, measureThroughput, vetProgressSql, type VetProgress } from './busy-calls';
import { measureP95 } from './latency';
import { withDatabase, withHarness, type Harness } from './harness';

const rounds = 3;
const requestsPerRound = 100;

async function* report(harness: Harness): AsyncGenerator<Figure> {
  const environment = await harness.seed(baseSeedSize, 'embedded');
  const { rows } = await withDatabase(environment, (database) =>
    database.executeSql(vetProgressSql(rounds * requestsPerRound)),
  );
  const portal = await harness.serve(environment);

  for (const [name, toRequest] of Object.entries(busyCalls)) {
    const requests = (rows as VetProgress[]).map(toRequest);
    const rates = [];
    while (requests.length > 0)
      rates.push(await measureThroughput(portal, requests.splice(0, requestsPerRound)));
    yield {
      name: `Embedded: ${name.toLowerCase()}`,
      value: Math.round(median(rates)),
      unit: 'a second',
    };
  }

  const calls = [];
  for (const scenario of listScenarios) {
    const [time = NaN] = await measureP95([portal], scenario, {
      warmUps: 2,
      rounds: 1,
      iterations: 20,
    });
    calls.push({ name: scenario.name, time });
  }
  const slowest = calls.reduce((a, b) => (b.time > a.time ? b : a));
  const typical = median(calls.map(({ time }) => time));
  yield { name: 'Embedded: 95th percentile, the median list call', value: typical, unit: 'ms' };
  yield {
    name: 'Embedded: 95th percentile, the slowest',
    value: slowest.time,
    unit: 'ms',
    detail: slowest.name,
  };
  yield {
    name: 'Embedded: memory after that',
    value: await readMemoryMb(portal.pid, 'VmRSS'),
    unit: 'MB',
  };
}

export const measure = (): AsyncGenerator<Figure> => withHarness(report);
