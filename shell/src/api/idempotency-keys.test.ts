import { withIdempotencyKey } from './idempotency-keys';

const post = (body) => ({ method: 'POST', url: '/api/register/', body });
const keyOfSuccess = (call) => withIdempotencyKey(call, async (key) => key);
const keyOfLost = (call) => withIdempotencyKey(call, (key) => Promise.reject(key)).catch(String);

test('a retry reuses the key of the failed attempt, and other input gets a new key', async () => {
  const lost = await keyOfLost(post({ name: 'A' }));
  expect(await keyOfLost(post({ name: 'B' }))).not.toBe(lost);
  expect(await keyOfSuccess(post({ name: 'A' }))).toBe(lost);
  expect(await keyOfSuccess(post({ name: 'A' }))).not.toBe(lost);
});

test('enrol, unenrol and enrol are three actions, even if the first response was lost', async () => {
  const first = await keyOfLost(post({ type: 'register' }));
  await keyOfSuccess(post({ type: 'unregister' }));
  expect(await keyOfSuccess(post({ type: 'register' }))).not.toBe(first);
});

test('a request that is still in flight keeps its key when another succeeds', async () => {
  let lose;
  const slow = withIdempotencyKey(
    post({ name: 'slow' }),
    (key) => new Promise((_, reject) => (lose = () => reject(key))),
  ).catch(String);
  await keyOfSuccess(post({ name: 'quick' }));
  lose();
  const lost = await slow;
  expect(await keyOfSuccess(post({ name: 'slow' }))).toBe(lost);
});

test('forms are distinguished by their fields and their files', async () => {
  const form = (file) => {
    const body = new FormData();
    body.append('title', 'Notes');
    body.append('file', file);
    return post(body);
  };
  const file = new File(['one'], 'a.pdf');
  const lost = await keyOfLost(form(file));
  expect(await keyOfLost(form(new File(['other'], 'a.pdf')))).not.toBe(lost);
  expect(await keyOfSuccess(form(file))).toBe(lost);
});
