import { spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { cp, mkdir, rm, statfs, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { MB } from '@vetportal/contract/limits';
import { publishTerms, readTerms } from '@vetportal/contract/organisation';
import {
  addAdmin,
  addCleanup,
  copySmallRelease,
  createSite,
  createSiteProcess,
} from '@vetportal/test-support/process/system-portals.js';
import * as work from '@vetportal/test-support/process/system-workload.js';

/** Mounts a small tmpfs, without root. A helper process keeps it mounted across portal restarts. */
async function mountSmallDisk(folder, megabytes) {
  await mkdir(folder);
  const mountScript = `mount -t tmpfs -o size=${megabytes}m none "$0" && echo && exec cat`;
  const mountProcess = spawn('unshare', ['-rm', 'sh', '-c', mountScript, folder]);
  addCleanup(() => mountProcess.kill());
  await once(mountProcess.stdout, 'data');
  return join(`/proc/${mountProcess.pid}/root`, folder);
}

test('with the disk nearly full, the embedded database returns 503 or exits, and recovers intact', async () => {
  const { environment } = await createSite({});
  const disk = await mountSmallDisk(join(environment.DATA_DIR, 'disk'), 200);
  await cp(join(environment.DATA_DIR, 'database'), join(disk, 'database'), { recursive: true });
  const diskSite = { environment: { ...environment, DATA_DIR: disk } };
  const logIn = await addAdmin(diskSite);
  const smallDiskPortal = await createSiteProcess(diskSite, {}, await copySmallRelease());
  await smallDiskPortal.start(['serve']);
  const editor = await logIn(smallDiskPortal);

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
  expect(await smallDiskPortal.stop('SIGTERM')).toBe(1);

  await expect(writeFile(filler, Buffer.alloc(13 * MB), { flag: 'a' })).rejects.toThrow('ENOSPC');
  await expect(smallDiskPortal.start(['serve'])).rejects.toThrow(/No space left|disk is full/i);

  await rm(filler);
  await smallDiskPortal.start(['serve']);
  expect(await editor.call(readTerms)).toEqual(terms);
  const writing = work.startWriting(editor);
  await writing.waitForWrites();
  await writing.stop();
  expect(writing.failures).toEqual([]);
});
