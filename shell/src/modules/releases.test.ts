import { getReleaseCandidates } from '@vetportal/contract/manifest';
import fc from 'fast-check';
import { getFailureCause } from './report-failure';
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

test.each([
  ['network', { name: 'ChunkLoadError', type: 'error' }],
  ['network', { name: 'ChunkLoadError', type: 'timeout' }],
  [
    'network',
    new Error('Failed to load script resources. #RUNTIME-008 ScriptNetworkError: Failed'),
  ],
  ['network', { status: 0 }],
  ['code', { name: 'ChunkLoadError', type: 'missing' }],
  ['code', new Error('Failed to load script resources. #RUNTIME-008 ScriptExecutionError: x')],
  ['code', new TypeError('timeout is not a function')],
  ['code', null],
])('the cause is %s for %p', (cause, error) => {
  expect(getFailureCause(error)).toBe(cause);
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
