import { withIdempotencyKey } from './idempotency-keys';

const post = (body) => ({ method: 'POST', url: '/api/register/', body });
const sendAndSucceed = (call) => withIdempotencyKey(call, async (key) => key);
const sendAndFail = (call) => withIdempotencyKey(call, (key) => Promise.reject(key)).catch(String);

test('a retry reuses the key of the failed attempt, and other input gets a new key', async () => {
  const failedKey = await sendAndFail(post({ name: 'A' }));
  expect(await sendAndFail(post({ name: 'B' }))).not.toBe(failedKey);
  expect(await sendAndSucceed(post({ name: 'A' }))).toBe(failedKey);
  expect(await sendAndSucceed(post({ name: 'A' }))).not.toBe(failedKey);
});

test('enrol, unenrol and enrol are three actions, even if the first response was lost', async () => {
  const first = await sendAndFail(post({ type: 'register' }));
  await sendAndSucceed(post({ type: 'unregister' }));
  expect(await sendAndSucceed(post({ type: 'register' }))).not.toBe(first);
});

test('a request that is still in flight keeps its key when another succeeds', async () => {
  let fail;
  const slow = withIdempotencyKey(
    post({ name: 'slow' }),
    (key) => new Promise((_, reject) => (fail = () => reject(key))),
  ).catch(String);
  await sendAndSucceed(post({ name: 'quick' }));
  fail();
  const failedKey = await slow;
  expect(await sendAndSucceed(post({ name: 'slow' }))).toBe(failedKey);
});

test('forms are distinguished by their fields and their files', async () => {
  const form = (file) => {
    const body = new FormData();
    body.append('title', 'Notes');
    body.append('file', file);
    return post(body);
  };
  const file = new File(['one'], 'a.pdf');
  const failedKey = await sendAndFail(form(file));
  expect(await sendAndFail(form(new File(['other'], 'a.pdf')))).not.toBe(failedKey);
  expect(await sendAndSucceed(form(file))).toBe(failedKey);
});
