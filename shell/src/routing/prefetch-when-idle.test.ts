import { prefetchWhenIdle } from './prefetch-when-idle';

const pages = [{ release: { name: 'notes', files: {} }, route: { preload: ['entry.js'] } }];

async function runPrefetch(signal = new AbortController().signal) {
  void prefetchWhenIdle(pages, signal);
  await jest.advanceTimersByTimeAsync(60_000);
  return fetch.mock.calls.map(([url]) => url);
}

beforeEach(() => {
  jest.useFakeTimers({ doNotFake: ['performance'] });
  performance.getEntriesByName = () => [];
  globalThis.fetch = jest.fn(async () => ({ blob: async () => undefined }));
  navigator.connection = { saveData: false };
  document.body.innerHTML = '<main></main>';
});
afterEach(() => jest.useRealTimers());

test('prefetching waits until the current page has loaded', async () => {
  document.body.innerHTML = '<main><div role="status" aria-label="Loading"></div></main>';
  expect(await runPrefetch()).toEqual([]);
  document.body.innerHTML = '<main></main>';
  await jest.advanceTimersByTimeAsync(3000);
  expect(fetch).toHaveBeenCalledWith('/assets/notes/entry.js', { priority: 'low' });
});

test('nothing is fetched for a browser that asks to save data', async () => {
  navigator.connection.saveData = true;
  expect(await runPrefetch()).toEqual([]);
});

test('nothing is fetched once the user has left the page', async () => {
  expect(await runPrefetch(AbortSignal.abort())).toEqual([]);
});
