import { getReleaseCandidates } from '@vetportal/contract/manifest';
import fc from 'fast-check';
import { needsPageLoad } from './registry';
import { getRolloutBucket } from './rollout';

test('of any hundred accounts in a row, exactly the staged share gets the staged release', () => {
  fc.assert(
    fc.property(fc.nat(1_000_000), fc.integer({ min: 0, max: 100 }), (firstId, percent) => {
      const entry = { live: 'live', staged: { release: 'staged', percent } };
      const selected = Array.from(
        { length: 100 },
        (_, index) => getReleaseCandidates(entry, getRolloutBucket(firstId + index))[0],
      );
      expect(selected.filter((release) => release === 'staged')).toHaveLength(percent);
    }),
    { seed: 1 },
  );
});

test('no browser falls back past a release that forbids it', () => {
  const list = (flagged, bucket) => {
    const [staged, live, previous] = ['3', '2', '1'].map((version) => ({
      version,
      noFallback: version === flagged,
    }));
    const entry = { live, previous, staged: { release: staged, percent: 50 } };
    return getReleaseCandidates(entry, bucket)
      .map(({ version }) => version)
      .join('');
  };
  expect(['3', '2', '1'].map((flagged) => list(flagged, 0))).toEqual(['3', '32', '321']);
  expect(['3', '2', '1'].map((flagged) => list(flagged, 99))).toEqual(['21', '2', '21']);
});

test('only a new shell, or a rebuild of a version in use, needs a page load', () => {
  const createRegistry = (shell, container, entry) => ({
    shell,
    entries: [{ live: { container, entry } }],
  });
  const current = createRegistry('1', 'notes_1', 'a.js');
  expect(needsPageLoad(current, createRegistry('1', 'notes_2', 'b.js'))).toBe(false);
  expect(needsPageLoad(current, createRegistry('1', 'notes_1', 'b.js'))).toBe(true);
  expect(needsPageLoad(current, createRegistry('2', 'notes_1', 'a.js'))).toBe(true);
});
