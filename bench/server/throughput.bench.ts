// Compares the busiest calls' throughput with a bare Fastify route that runs the same SQL.
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { baseSize } from '@vetportal/test-support/seeds/seed-sql';
import { median, type Figure } from '../figure';
import { busyCalls, rateOf, seatsSql, type Seat } from './busy-calls';
import { withRig, type Rig } from './portal';
import { record } from './recording';

const vets = 1000;
const roundsToWarm = 2;
const rounds = 5;

async function* compare(rig: Rig): AsyncGenerator<Figure> {
  const environment = await rig.crowded(baseSize);
  const database = await rig.connect(environment);
  const { rows: seats } = await database.query<Seat>(seatsSql(vets));
  const portal = await rig.serve(environment);

  // Progress is reset after each run, so that both servers always record a first completion.
  await database.query(`create temporary table at_first as select *, now() as taken from unlocks`);
  async function undoProgress(): Promise<number> {
    await database.query(`delete from unlocks where not exists (select from at_first
      where (enrolment_id, chapter_id) = (unlocks.enrolment_id, unlocks.chapter_id))`);
    const undone = await database.query(
      'delete from completions where completed_at > (select min(taken) from at_first)',
    );
    return undone.rowCount ?? 0;
  }

  for (const [name, requestAt] of Object.entries(busyCalls)) {
    const requests = seats.map(requestAt);
    const recordings = await record(environment, requests);
    const completions = await undoProgress();
    const file = `${environment.DATA_DIR}.json`;
    await writeFile(file, JSON.stringify(recordings));
    const script = join(import.meta.dirname, 'bare-server.ts');
    const bare = await rig.serve(environment, [
      '--import',
      import.meta.resolve('tsx'),
      script,
      file,
    ]);
    const replays = requests.map((request, index) => ({ ...request, path: `/replay/${index}` }));

    const [ours, theirs]: [number[], number[]] = [[], []];
    const sides = [
      async () => ours.push(await rateOf(portal, requests)),
      async () => theirs.push(await rateOf(bare, replays)),
    ];
    for (let round = 0; round < roundsToWarm + rounds; round += 1) {
      for (const side of round % 2 ? sides : sides.toReversed()) {
        await side();
        if (completions > 0 && (await undoProgress()) !== completions) {
          throw new Error(`${name}: the two sides did not record the same.`);
        }
      }
    }
    const warm = (rates: number[]) => median(rates.slice(roundsToWarm));
    const statements = median(recordings.map((recording) => recording.length));
    yield {
      name: `${name}, against the bare route`,
      value: warm(ours.map((rate, round) => rate / (theirs[round] ?? NaN))),
      unit: 'times',
      target: { atLeast: 0.6 },
      detail: `${Math.round(warm(ours))} and ${Math.round(warm(theirs))} a second; ${statements} statements`,
    };
  }
}

export const measure = (): AsyncGenerator<Figure> => withRig(compare);
