// Measures the embedded database at the base size. It is for small sites, so there are no targets.
import { baseSize } from '@vetportal/test-support/seeds/seed-sql';
import { listUses } from '@vetportal/test-support/api/list-calls';
import { median, type Figure } from '../figure';
import { megabytes } from '../memory';
import { busyCalls, rateOf, seatsSql, type Seat } from './busy-calls';
import { slowTimes } from './latency';
import { withDatabase, withRig, type Rig } from './portal';

const rounds = 3;
const requestsInRound = 100;

async function* report(rig: Rig): AsyncGenerator<Figure> {
  const environment = await rig.crowded(baseSize, 'embedded');
  const { rows } = await withDatabase(environment, (database) =>
    database.executeSql(seatsSql(rounds * requestsInRound)),
  );
  const portal = await rig.serve(environment);

  for (const [name, requestAt] of Object.entries(busyCalls)) {
    const requests = (rows as Seat[]).map(requestAt);
    const rates = [];
    while (requests.length > 0)
      rates.push(await rateOf(portal, requests.splice(0, requestsInRound)));
    yield {
      name: `Embedded: ${name.toLowerCase()}`,
      value: Math.round(median(rates)),
      unit: 'a second',
    };
  }

  const calls = [];
  for (const use of listUses) {
    const [time = NaN] = await slowTimes([portal], use, { warmUps: 2, rounds: 1, iterations: 20 });
    calls.push({ name: use.name, time });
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
    value: await megabytes(portal.pid, 'VmRSS'),
    unit: 'MB',
  };
}

export const measure = (): AsyncGenerator<Figure> => withRig(report);
