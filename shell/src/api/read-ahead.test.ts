import { readAhead, takePrefetchedResponse } from './read-ahead';

const list = { method: 'POST', url: '/api/list/', body: { page: 1, by: { a: 1, b: 2 } } };
const dropdowns = { method: 'GET', url: '/api/menus/' };
const okResponse = { status: 200, body: 'answer' };

beforeEach(() => {
  readAhead([], null);
  globalThis.fetch = jest.fn(async () => ({ status: 200, json: async () => 'answer' }));
});
afterEach(() => jest.useRealTimers());

test('a call read ahead twice is fetched once, and its response is used once', async () => {
  readAhead([list], 'token');
  readAhead([list], 'token');
  const reordered = { ...list, body: { by: { b: 2, a: 1 }, page: 1 } };
  expect(await takePrefetchedResponse(reordered, 'token')).toEqual(okResponse);
  expect(await takePrefetchedResponse(list, 'token')).toBeUndefined();
  expect(fetch).toHaveBeenCalledTimes(1);
});

test('a call that a page and an extension both make is fetched once, for both', async () => {
  readAhead([list, list], 'token');
  readAhead([list, list], 'token');
  const take = () => takePrefetchedResponse(list, 'token');
  expect([await take(), await take(), await take()]).toEqual([okResponse, okResponse, undefined]);
  expect(fetch).toHaveBeenCalledTimes(1);
});

test('one login never gets what was read for another', async () => {
  readAhead([dropdowns], 'first');
  expect(await takePrefetchedResponse(dropdowns, 'second')).toBeUndefined();
});

test.each([
  ['a change', () => takePrefetchedResponse({ method: 'POST', url: '/api/bookmark/' }, 'token')],
  ['moving to another page', () => readAhead([list], 'token')],
  ['half a minute', () => jest.useFakeTimers({ now: Date.now() + 30_000 })],
])('a response is not used after %s', async (_, event) => {
  readAhead([dropdowns], 'token');
  await event();
  expect(await takePrefetchedResponse(dropdowns, 'token')).toBeUndefined();
});

test('a token goes only to the API, and a visitor makes only public calls', () => {
  readAhead([{ method: 'GET', url: '//elsewhere.example/api/' }], 'token');
  readAhead([dropdowns], null);
  expect(fetch).not.toHaveBeenCalled();
  readAhead([{ ...dropdowns, anonymous: true }], 'token');
  expect(fetch.mock.calls[0][1].headers).toEqual({});
});

test('a call that got no response is left for the page to make', async () => {
  fetch.mockRejectedValue(new TypeError('Failed to fetch'));
  readAhead([dropdowns], 'token');
  expect(await takePrefetchedResponse(dropdowns, 'token')).toBeUndefined();
});
