import fc from 'fast-check';
import { AppError } from '../../platform/errors';
import {
  getActiveReleaseIds,
  createRollout,
  promoteStaged,
  rollBack,
  markRemoved,
  withRelease,
} from './rollout';

const step = fc.oneof(
  fc.tuple(fc.integer({ min: 1, max: 5 }), fc.constantFrom(0, 30, 100)).map(
    ([id, percent]) =>
      (rollout) =>
        withRelease(rollout, id, percent),
  ),
  fc.constantFrom(promoteStaged, rollBack, markRemoved),
);
const reachableRollout = fc.array(step).map((steps) =>
  steps.reduce(
    (rollout, next) => {
      try {
        return next(rollout);
      } catch (error) {
        if (error instanceof AppError) return rollout;
        throw error;
      }
    },
    withRelease(createRollout('notes'), 1, 100),
  ),
);

test('no release is ever its own fallback', () => {
  fc.assert(
    fc.property(reachableRollout, (rollout) => {
      const { staged, live, previous } = getActiveReleaseIds(rollout);
      if (live !== undefined) expect([staged, previous]).not.toContain(live);
    }),
    { seed: 1 },
  );
});

test('rolling back a new release, staged or not, restores what was live', () => {
  const inUse = reachableRollout.filter(
    (rollout) => getActiveReleaseIds(rollout).live !== undefined,
  );
  fc.assert(
    fc.property(inUse, fc.integer({ min: 0, max: 100 }), (rollout, percent) => {
      expect(getActiveReleaseIds(rollBack(withRelease(rollout, 99, percent)))).toEqual({
        ...getActiveReleaseIds(rollout),
        staged: undefined,
      });
    }),
    { seed: 1 },
  );
});
