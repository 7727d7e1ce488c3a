// Simulates a webinar's start: 1,000 vets press Join from one IP address, while others browse.
import { Agent } from 'node:http';
import { setTimeout as pause } from 'node:timers/promises';
import { joinWebinar } from '@vetportal/contract/webinars';
import { baseSize, vetToken } from '@vetportal/test-support/seeds/seed-sql';
import { listUses } from '@vetportal/test-support/api/list-calls';
import { percentile, type Figure } from '../figure';
import { loginsOf } from './logging-in';
import { withRig, type Rig } from './portal';
import { jsonOf, requestFor, requestOf, send, timeOf } from './requests';

const vets = Array.from({ length: 1000 }, (_, index) => index + 1);
const within = 10_000;
const browsers = 10;
const body = { webinar_id: 2 };

async function* rush(rig: Rig): AsyncGenerator<Figure> {
  const environment = await rig.crowded(baseSize);
  const database = await rig.connect(environment);
  await database.query(`
    update webinars set starts_at = now(), ends_at = now() + interval '1 hour' where id = ${body.webinar_id};
    insert into webinar_enrolments select ${body.webinar_id}, vet, now(), now()
    from generate_series(1, ${vets.length}) vet on conflict do nothing`);
  const loggedOut = vets.filter((vet) => vet % 10 === 0);
  const logins = await loginsOf(database, loggedOut);
  const portal = await rig.serve(environment);

  const errors: unknown[] = [];
  const noteError = (error: unknown) => void errors.push(error);
  const [joins, browsed]: [number[], number[]] = [[], []];

  async function pressJoin(vet: number): Promise<void> {
    await pause(((vet - 1) * within) / vets.length);
    // Each vet has a connection of their own.
    const agent = new Agent({ keepAlive: true });
    const login = logins[loggedOut.indexOf(vet)];
    async function join() {
      const token = login
        ? jsonOf<{ id_token: string }>(await send(portal, login, agent)).id_token
        : vetToken(vet);
      await send(portal, requestFor(joinWebinar, token, { body }), agent);
    }
    joins.push(await timeOf(() => join().catch(noteError)));
    agent.destroy();
  }

  const pages = listUses.filter(({ call }) => call.audience === 'vet');
  async function browse(first: number): Promise<void> {
    for (let turn = first; joins.length < vets.length; turn += 1) {
      const use = pages[turn % pages.length];
      if (use)
        browsed.push(await timeOf(() => send(portal, requestOf(use, turn)).catch(noteError)));
      await pause(100);
    }
  }

  await Promise.all([
    ...vets.map(pressJoin),
    ...Array.from({ length: browsers }, (_, index) => browse(index * 1001)),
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
    detail: first instanceof Error ? first.message : `with ${browsed.length} calls by others`,
  };
  yield { name: 'Recorded', value: rowCount ?? 0, unit: '', target: { atLeast: vets.length } };
  yield {
    name: 'Join with any login, 95th percentile',
    value: percentile(joins, 0.95),
    unit: 'ms',
  };
  yield {
    name: "The others' calls, 95th percentile",
    value: percentile(browsed, 0.95),
    unit: 'ms',
  };
}

export const measure = (): AsyncGenerator<Figure> => withRig(rush);
