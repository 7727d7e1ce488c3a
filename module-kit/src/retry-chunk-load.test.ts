import { retryChunkLoad } from './retry-chunk-load';

const chunkError = Object.assign(new Error('Loading chunk 7 failed.'), { name: 'ChunkLoadError' });
let connected;

beforeEach(() => {
  jest.useFakeTimers();
  connected = true;
  globalThis.fetch = async () => {
    if (!connected) throw new TypeError('Failed to fetch');
  };
});
afterEach(() => jest.useRealTimers());

test('a file that fails while the portal is reachable is requested exactly twice', async () => {
  const load = jest.fn().mockRejectedValue(chunkError);
  const outcome = retryChunkLoad(load).catch((error) => error);
  await jest.advanceTimersByTimeAsync(60_000);
  expect(await outcome).toBe(chunkError);
  expect(load).toHaveBeenCalledTimes(2);
});

test('while offline it waits indefinitely, and then gets two new attempts', async () => {
  connected = false;
  const load = jest
    .fn()
    .mockRejectedValueOnce(chunkError)
    .mockRejectedValueOnce(chunkError)
    .mockResolvedValue('page');
  const outcome = retryChunkLoad(load);
  await jest.advanceTimersByTimeAsync(600_000);
  expect(load).toHaveBeenCalledTimes(1);
  connected = true;
  await jest.advanceTimersByTimeAsync(4000);
  expect(await outcome).toBe('page');
});

test('an error thrown by the code does not wait for the connection', async () => {
  connected = false;
  const outcome = retryChunkLoad(() => Promise.reject(new Error('Broken'))).catch((error) => error);
  await jest.advanceTimersByTimeAsync(300);
  expect((await outcome).message).toBe('Broken');
});

test('an entry and then a chunk may each fail once, as after interrupted preloads', async () => {
  const load = jest
    .fn()
    .mockRejectedValueOnce(new Error('RUNTIME-008 ScriptNetworkError: entry.js'))
    .mockRejectedValueOnce(chunkError)
    .mockResolvedValue('module');
  const outcome = retryChunkLoad(load);
  await jest.advanceTimersByTimeAsync(600);
  expect(await outcome).toBe('module');
});
