import fc from 'fast-check';
import { shouldRollBack } from './rollback-rule';

const share = fc
  .tuple(fc.nat(30), fc.nat(3000))
  .map(([failed, others]) => ({ failed, users: failed + others }));
const check = (predicate) =>
  fc.assert(fc.property(share, share, predicate), { seed: 1, numRuns: 500 });
const toFraction = ({ failed, users }) => (users === 0 ? 0 : failed / users);

test('a staged release is rolled back for 3 accounts and a larger share, and only then', () => {
  check(
    (staged, live) =>
      shouldRollBack(staged, live) ===
      (staged.failed >= 3 && toFraction(staged) > toFraction(live)),
  );
});

test('a release that fails as often as the live one stays, whatever their sizes', () => {
  check(
    (staged, { users }) =>
      !shouldRollBack(staged, {
        failed: staged.failed * (users + 1),
        users: staged.users * (users + 1),
      }),
  );
});

test('one more failing account never saves a release', () => {
  check(
    (staged, live) =>
      !shouldRollBack(staged, live) ||
      shouldRollBack({ failed: staged.failed + 1, users: staged.users + 1 }, live),
  );
});
