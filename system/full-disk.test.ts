import { spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { cp, mkdir, rm, statfs, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { MB } from '@vetportal/contract/limits';
import { publishTerms, readTerms } from '@vetportal/contract/organisation';
import {
  addAdmin,
  atEnd,
  newSite,
  processFor,
} from '@vetportal/test-support/process/system-portals.js';
import * as work from '@vetportal/test-support/process/system-workload.js';

/** Mounts a small tmpfs, without root. A helper process keeps it mounted across portal restarts. */
async function mountSmallDisk(folder, megabytes) {
  await mkdir(folder);
  const mounting = `mount -t tmpfs -o size=${megabytes}m none "$0" && echo && exec cat`;
  const holder = spawn('unshare', ['-rm', 'sh', '-c', mounting, folder]);
  atEnd(() => holder.kill());
  await once(holder.stdout, 'data');
  return join(`/proc/${holder.pid}/root`, folder);
}

test('with the disk nearly full, the embedded database returns 503 or exits, and recovers intact', async () => {
  const { environment } = await newSite({});
  const disk = await mountSmallDisk(join(environment.DATA_DIR, 'disk'), 200);
  await cp(join(environment.DATA_DIR, 'database'), join(disk, 'database'), { recursive: true });
  const onDisk = { environment: { ...environment, DATA_DIR: disk } };
  const logIn = await addAdmin(onDisk);
  const cramped = await processFor(onDisk);
  await cramped.start(['serve']);
  const editor = await logIn(cramped);

  const filler = join(disk, 'filler');
  // Enough for some more rows, but not for the next 16 MB segment of the write-ahead log.
  async function leave12MB() {
    await rm(filler, { force: true });
    const { bavail, bsize } = await statfs(disk);
    await writeFile(filler, Buffer.alloc(bavail * bsize - 12 * MB));
  }
  let terms = await editor.call(readTerms);
  async function writeUntilFailure() {
    for (;;) {
      const body = { text: randomBytes(22_000).toString('base64'), edited_version: terms.version };
      terms = await editor.call(publishTerms, { body });
    }
  }
  let failure;
  do {
    await leave12MB();
    failure = await writeUntilFailure().catch((error) => error);
  } while (failure.status === 503);
  expect(failure.message).toBe('fetch failed');
  expect(await cramped.stop('SIGTERM')).toBe(1);

  await expect(writeFile(filler, Buffer.alloc(13 * MB), { flag: 'a' })).rejects.toThrow('ENOSPC');
  await expect(cramped.start(['serve'])).rejects.toThrow(/No space left|disk is full/i);

  await rm(filler);
  await cramped.start(['serve']);
  expect(await editor.call(readTerms)).toEqual(terms);
  const writing = work.keepWriting(editor);
  await writing.waitForWrites();
  await writing.stop();
  expect(writing.failures).toEqual([]);
});
