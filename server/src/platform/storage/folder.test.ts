import { fstatSync, statSync } from 'node:fs';
import { mkdtemp, open, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { jest } from '@jest/globals';
import { createFolderStorage } from './folder';

const withFolderSync = process.platform === 'win32' ? test.skip : test;

withFolderSync('every parent folder of a new object is synced before `put` resolves', async () => {
  const root = await mkdtemp(join(tmpdir(), 'vetportal-storage-'));
  const handle = await open(root);
  const synced = [];
  const spy = jest
    .spyOn(Object.getPrototypeOf(handle), 'sync')
    .mockImplementation(async function () {
      synced.push(fstatSync(this.fd).ino);
    });
  await createFolderStorage(join(root, 'files')).put('modules/shell/main.js', Buffer.from('moo'));
  spy.mockRestore();
  await handle.close();

  const folders = ['', 'files', 'files/modules', 'files/modules/shell'];
  const inodes = folders.map((folder) => statSync(join(root, folder)).ino);
  await rm(root, { recursive: true });
  expect(synced).toEqual(expect.arrayContaining(inodes));
});
