// Simulates a webinar's start: 1,000 vets press Join from one IP address, while others browse.
import { Agent } from 'node:http';
import { setTimeout as pause } from 'node:timers/promises';
import { joinWebinar } from '@vetportal/contract/webinars';
import { baseSeedSize, vetToken } from '@vetportal/test-support/seeds/seed-sql';
import { listScenarios } from '@vetportal/test-support/api/list-scenarios';
import { percentile, type Figure } from '../figure';
import { prepareLogins } from './login-requests';
import { withHarness, type Harness } from './harness';
import { parseJson, buildRequest, buildListRequest, send, measureTime } from './requests';

const vets = Array.from({ length: 1000 }, (_, index) => index + 1);
const joinWindowMs = 10_000;
const browsingVets = 10;
const body = { webinar_id: 2 };

async function* simulateJoins(harness: Harness): AsyncGenerator<Figure> {
  const environment = await harness.seed(baseSeedSize);
  const database = await harness.connect(environment);
  await database.query(`
    update webinars set starts_at = now(), ends_at = now() + interval '1 hour' where id = ${body.webinar_id};
    insert into webinar_enrolments select ${body.webinar_id}, vet, now(), now()
    from generate_series(1, ${vets.length}) vet on conflict do nothing`);
  const loggedOut = vets.filter((vet) => vet % 10 === 0);
  const logins = await prepareLogins(database, loggedOut);
  const portal = await harness.serve(environment);

  const errors: unknown[] = [];
  const recordError = (error: unknown) => void errors.push(error);
  const [joinTimes, browseTimes]: [number[], number[]] = [[], []];

  async function pressJoin(vet: number): Promise<void> {
    await pause(((vet - 1) * joinWindowMs) / vets.length);
    // Each vet has a connection of their own.
    const agent = new Agent({ keepAlive: true });
    const login = logins[loggedOut.indexOf(vet)];
    async function join() {
      const token = login
        ? parseJson<{ id_token: string }>(await send(portal, login, agent)).id_token
        : vetToken(vet);
      await send(portal, buildRequest(joinWebinar, token, { body }), agent);
    }
    joinTimes.push(await measureTime(() => join().catch(recordError)));
    agent.destroy();
  }

  const vetScenarios = listScenarios.filter(({ call }) => call.audience === 'vet');
  async function browse(first: number): Promise<void> {
    for (let iteration = first; joinTimes.length < vets.length; iteration += 1) {
      const scenario = vetScenarios[iteration % vetScenarios.length];
      if (scenario)
        browseTimes.push(
          await measureTime(() =>
            send(portal, buildListRequest(scenario, iteration)).catch(recordError),
          ),
        );
      await pause(100);
    }
  }

  await Promise.all([
    ...vets.map(pressJoin),
    ...Array.from({ length: browsingVets }, (_, index) => browse(index * 1001)),
  ]);
  const { rowCount } = await database.query(
    `select from webinar_attendance where webinar_id = ${body.webinar_id} and attended`,
  );

  const [first] = errors;
  yield {
    name: '1,000 press Join in 10 s, 100 logging in first: errors',
    value: errors.length,
    unit: '',
    target: { atMost: 0 },
    detail: first instanceof Error ? first.message : `with ${browseTimes.length} calls by others`,
  };
  yield { name: 'Recorded', value: rowCount ?? 0, unit: '', target: { atLeast: vets.length } };
  yield {
    name: 'Join with any login, 95th percentile',
    value: percentile(joinTimes, 0.95),
    unit: 'ms',
  };
  yield {
    name: "The others' calls, 95th percentile",
    value: percentile(browseTimes, 0.95),
    unit: 'ms',
  };
}

export const measure = (): AsyncGenerator<Figure> => withHarness(simulateJoins);
