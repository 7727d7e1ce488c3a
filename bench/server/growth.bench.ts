// Times every list, search and dashboard call, at the base size and at ten times that.
import { baseSize, timesAsLarge } from '@vetportal/test-support/seeds/seed-sql';
import { exportUses, listUses } from '@vetportal/test-support/api/list-calls';
import type { Figure } from '../figure';
import { slowTimes } from './latency';
import { withRig, type Rig } from './portal';
import { record } from './recording';
import { requestOf } from './requests';

async function* compare(rig: Rig): AsyncGenerator<Figure> {
  const small = await rig.crowded(baseSize);
  const large = await rig.crowded(timesAsLarge(baseSize, 10));

  const uses = [...listUses, ...exportUses];
  const requests = uses.map((use) => requestOf(use, 0));
  const [few, many] = [await record(small, requests), await record(large, requests)];
  const growing = uses.filter((_, index) => few[index]?.length !== many[index]?.length);
  yield {
    name: 'Calls whose number of statements changes with the rows',
    value: growing.length,
    unit: '',
    target: { atMost: 0 },
    detail: growing.map(({ name }) => name).join('; ') || `of ${uses.length}`,
  };

  const servers = [await rig.serve(small), await rig.serve(large)];
  // Warm up, or the first calls would be timed before V8 has optimised the code that all share.
  for (const use of listUses) await slowTimes(servers, use, { rounds: 1, iterations: 1 });
  for (const use of listUses) {
    const [before = NaN, after = NaN] = await slowTimes(servers, use);
    yield {
      name: use.name,
      value: after / before,
      unit: 'times',
      target: { atMost: 2 },
      detail: `${before.toFixed(1)} ms, then ${after.toFixed(1)} ms`,
    };
  }
}

export const measure = (): AsyncGenerator<Figure> => withRig(compare);
