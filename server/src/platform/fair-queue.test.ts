import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import fc from 'fast-check';
import { createFairQueue } from './fair-queue';

test("an owner's first task waits for at most one task of each other owner", async () => {
  const arrivals = fc.array(fc.integer({ min: 0, max: 4 }), { maxLength: 30 });
  await fc.assert(
    fc.asyncProperty(arrivals, async (owners) => {
      const enqueue = createFairQueue({ running: 1, runningPerOwner: 1, maxPerOwner: 30 });
      const served = [];
      await Promise.all(
        owners.map((owner) => enqueue(owner, () => yieldToEventLoop(served.push(owner)))),
      );
      const distinct = [...new Set(owners)];
      expect(served.slice(0, distinct.length)).toEqual(distinct);
      expect(served.toSorted()).toEqual(owners.toSorted());
    }),
    { seed: 1 },
  );
});

test('an owner with too many tasks is rejected until some have ended or failed', async () => {
  const enqueue = createFairQueue({ runningPerOwner: 1, maxPerOwner: 2 });
  const fail = () => Promise.reject(new Error('Failed'));
  const succeed = () => Promise.resolve('Done');
  const outcomes = await Promise.allSettled([
    enqueue('a', fail),
    enqueue('a', succeed),
    enqueue('a', succeed),
    enqueue('b', succeed),
  ]);
  expect(outcomes.map(({ value, reason }) => value ?? reason.kind ?? reason.message)).toEqual([
    'Failed',
    'Done',
    'rate_limited',
    'Done',
  ]);
  expect(await enqueue('a', succeed)).toBe('Done');
});
