import { threadId } from 'node:worker_threads';
import { expect, test } from '@jest/globals';
import { AppError } from '../errors';
import { inThread } from './threads';

const tasks = inThread(new URL('../../testing/thread-tasks.ts', import.meta.url));

test('a task runs on another thread, and takes and gives Buffers', async () => {
  expect(await tasks.whichThread()).not.toBe(threadId);
  expect((await tasks.shout(Buffer.from('moo'))).toString()).toBe('MOO');
});

test('a refusal keeps its kind and fields, and any other error stays an error', async () => {
  const refusal = await tasks.refuse().catch((error) => error);
  expect(refusal).toBeInstanceOf(AppError);
  expect(refusal).toMatchObject({
    kind: 'unsupported_type',
    message: 'Not so',
    fields: { file: 'Not so' },
  });
  const failure = await tasks.missing().catch((error) => error);
  expect(failure).not.toBeInstanceOf(AppError);
  expect(failure.message).toMatch('exports no function missing');
});

test('a thread that dies fails its own task only', async () => {
  await expect(tasks.die()).rejects.toThrow('exited');
  expect((await tasks.shout(Buffer.from('baa'))).toString()).toBe('BAA');
});
