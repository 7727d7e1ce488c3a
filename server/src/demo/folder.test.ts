import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { lockFolder, openEmbedded } from '../platform/db/embedded';
import { prepareDemoFolder, saveDemoLogins } from './folder';

let folder;
beforeEach(async () => {
  folder = await mkdtemp(join(tmpdir(), 'vetportal-demo-'));
});
afterEach(() => rm(folder, { recursive: true }));

const addDatabase = () => mkdir(join(folder, 'database'));
const hasDatabase = () => existsSync(join(folder, 'database'));

test('a finished demo is kept, with its logins', async () => {
  const logins = { admin: { email: 'a', password: 'b' }, vet: { email: 'c', password: 'd' } };
  expect(await prepareDemoFolder(folder)).toBeNull();
  await addDatabase();
  await saveDemoLogins(folder, logins);
  expect(await prepareDemoFolder(folder)).toEqual(logins);
  expect(hasDatabase()).toBe(true);
});

test('a demo whose seeding was interrupted starts afresh', async () => {
  await prepareDemoFolder(folder);
  await addDatabase();
  expect(await prepareDemoFolder(folder)).toBeNull();
  expect(hasDatabase()).toBe(false);
});

test("a real portal's folder is rejected and left unchanged", async () => {
  await addDatabase();
  await expect(prepareDemoFolder(folder)).rejects.toThrow('holds a portal that is not a demo');
  expect(hasDatabase()).toBe(true);
});

test('a locked folder is rejected until the lock is released', async () => {
  const unlock = await lockFolder(folder);
  await expect(openEmbedded(folder)).rejects.toThrow('Another vetportal process is using');
  await expect(prepareDemoFolder(folder)).rejects.toThrow('Another vetportal process is using');
  unlock();
  expect(await prepareDemoFolder(folder)).toBeNull();
});
