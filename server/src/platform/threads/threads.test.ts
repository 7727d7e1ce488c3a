import { randomUUID } from 'node:crypto';
import { rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { AppError } from '../errors';
import { createThreadProxy } from './threads';

const source = new URL('../../../../test-support/portal/thread-tasks.ts', import.meta.url);
const tasks = createThreadProxy(source);
const tooComplex = { kind: 'too_large', code: 'too_complex' };

test('a task runs in another process, without the settings, and takes and gives Buffers', async () => {
  process.env.SMTP_URL = 'smtp://user:password@127.0.0.1';
  expect(await tasks.readSetting('SMTP_URL')).toBeUndefined();
  delete process.env.SMTP_URL;
  const pid = await tasks.whichProcess();
  expect(pid).not.toBe(process.pid);
  expect(await tasks.whichProcess()).toBe(pid);
  expect((await tasks.shout(Buffer.from('moo'))).toString()).toBe('MOO');
});

test('an AppError keeps its kind and fields, and any other error stays a plain error', async () => {
  const appError = await tasks.throwUnsupportedType().catch((error) => error);
  expect(appError).toBeInstanceOf(AppError);
  expect(appError).toMatchObject({
    kind: 'unsupported_type',
    message: 'Not so',
    fields: { file: 'Not so' },
  });
  const failure = await tasks.missing().catch((error) => error);
  expect(failure).not.toBeInstanceOf(AppError);
  expect(failure.message).toMatch('exports no function missing');
  await expect(tasks.readMissingFile()).rejects.toMatchObject({ code: 'ENOENT' });
});

test('a thread that dies fails its own task only', async () => {
  await expect(tasks.die()).rejects.toThrow('exited');
  expect((await tasks.shout(Buffer.from('baa'))).toString()).toBe('BAA');
});

test('a task is ended at its cap on memory or on time, and the next one runs', async () => {
  expect(await tasks.fillBuffers(20)).toBe(20);
  await expect(tasks.fillBuffers(1500)).rejects.toMatchObject(tooComplex);
  await tasks.whichProcess();
  const brief = createThreadProxy(source, { caps: { processorMs: 100 } });
  await expect(brief.loop()).rejects.toMatchObject(tooComplex);
  await expect(brief.waitForFile(randomUUID())).rejects.toMatchObject(tooComplex);
  expect((await tasks.shout(Buffer.from('baa'))).toString()).toBe('BAA');
});

test("one account's long tasks block neither another's nor anyone's short ones", async () => {
  const signal = join(tmpdir(), `vetportal-${randomUUID()}`);
  const getAccountTasks = (accountId, queue) => createThreadProxy(source, { accountId, queue });
  const long = [1, 1, 1, 1, 1].map((id) => getAccountTasks(id, 'long').waitForFile(signal));
  expect(await getAccountTasks(2, 'long').fillBuffers(1)).toBe(1);

  long.push(...[2, 3, 4].map((id) => getAccountTasks(id, 'long').waitForFile(signal)));
  expect(await getAccountTasks(1, 'short').fillBuffers(1)).toBe(1);
  await writeFile(signal, '');
  await Promise.all(long);
  await rm(signal);
});
