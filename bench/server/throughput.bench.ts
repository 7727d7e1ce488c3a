// Compares the busiest calls' throughput with a bare Fastify route that runs the same SQL.
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { baseSeedSize } from '@vetportal/test-support/seeds/seed-sql';
import { median, type Figure } from '../figure';
import { busyCalls, measureThroughput, vetProgressSql, type VetProgress } from './busy-calls';
import { withHarness, type Harness } from './harness';
import { recordSql } from './record-sql';

const vets = 1000;
const warmUpRounds = 2;
const rounds = 5;

async function* compare(harness: Harness): AsyncGenerator<Figure> {
  const environment = await harness.seed(baseSeedSize);
  const database = await harness.connect(environment);
  const { rows: progressRows } = await database.query<VetProgress>(vetProgressSql(vets));
  const portal = await harness.serve(environment);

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

  for (const [name, toRequest] of Object.entries(busyCalls)) {
    const requests = progressRows.map(toRequest);
    const recordings = await recordSql(environment, requests);
    const completions = await undoProgress();
    const file = `${environment.DATA_DIR}.json`;
    await writeFile(file, JSON.stringify(recordings));
    const script = join(import.meta.dirname, 'bare-server.ts');
    const bare = await harness.serve(environment, [
      '--import',
      import.meta.resolve('tsx'),
      script,
      file,
    ]);
    const replays = requests.map((request, index) => ({ ...request, path: `/replay/${index}` }));

    const [portalRates, bareRates]: [number[], number[]] = [[], []];
    const sides = [
      async () => portalRates.push(await measureThroughput(portal, requests)),
      async () => bareRates.push(await measureThroughput(bare, replays)),
    ];
    for (let round = 0; round < warmUpRounds + rounds; round += 1) {
      for (const side of round % 2 ? sides : sides.toReversed()) {
        await side();
        if (completions > 0 && (await undoProgress()) !== completions) {
          throw new Error(`${name}: the two sides did not record the same.`);
        }
      }
    }
    const medianAfterWarmUp = (rates: number[]) => median(rates.slice(warmUpRounds));
    const statements = median(recordings.map((recording) => recording.length));
    yield {
      name: `${name}, against the bare route`,
      value: medianAfterWarmUp(portalRates.map((rate, round) => rate / (bareRates[round] ?? NaN))),
      unit: 'times',
      target: { atLeast: 0.6 },
      detail: `${Math.round(medianAfterWarmUp(portalRates))} and ${Math.round(medianAfterWarmUp(bareRates))} a second; ${statements} statements`,
    };
  }
}

export const measure = (): AsyncGenerator<Figure> => withHarness(compare);
