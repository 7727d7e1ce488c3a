import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { gunzipSync } from 'node:zlib';
import { testServers } from '@vetportal/test-support/portal/sites';
import { root, run } from '@vetportal/test-support/run';
import { readArchive } from '@vetportal/server/src/platform/backup/archive';
import {
  addAdmin,
  copySmallRelease,
  fetchBytes,
  createHttpClient,
  runCommand,
  createSite,
  createSiteProcess,
} from '@vetportal/test-support/process/system-portals.js';
import * as work from '@vetportal/test-support/process/system-workload.js';

/** Each table's rows, in order, and each file's bytes. */
async function readArchiveContents(path) {
  const contents = {};
  for await (const { name, stream } of readArchive(path)) {
    const [kind, table] = name.split('/');
    const content = await buffer(stream);
    if (kind === 'files') contents[name] = content.toString('base64');
    if (kind !== 'rows') continue;
    const rows = gunzipSync(content).toString().trim().split('\n');
    contents[table] = [...(contents[table] ?? []), ...rows].sort();
  }
  return contents;
}

test('a site moves from embedded to PostgreSQL with S3, is backed up while it serves, and moves back', async () => {
  const [first, scaled, last] = [
    await createSite({}),
    await createSite(testServers, { blank: true }),
    await createSite({}),
  ];
  const getArchivePath = (name) => join(first.environment.DATA_DIR, `${name}.tar`);
  await runCommand(first, ['restore', join(root, 'server/fixtures/released/0.1.0-schema7.tar')]);
  expect(await runCommand(first, ['backup', getArchivePath('embedded')])).toMatch(
    /^Backed up \d+ rows/,
  );

  await runCommand(scaled, ['restore', getArchivePath('embedded')]);
  await runCommand(scaled, ['backup', getArchivePath('scaled')]);
  const before = await readArchiveContents(getArchivePath('embedded'));
  expect(before.certificates.length).toBeGreaterThan(0);
  expect(await readArchiveContents(getArchivePath('scaled'))).toEqual(before);

  const logIn = await addAdmin(scaled);
  const release = await copySmallRelease();
  const live = await createSiteProcess(scaled, {}, release);
  await live.start(['serve']);
  const admin = await logIn(live);
  const pdf = await work.createLargePdf(100_000);
  const article = await work.publishPdf(admin, pdf);
  const writing = work.startWriting(admin, { writers: 1, pauseMs: 50 });
  await writing.waitForWrites();
  const beforeBackup = writing.acknowledged();
  await runCommand(scaled, ['backup', getArchivePath('live')]);
  await writing.stop();
  expect(writing.failures).toEqual([]);

  await runCommand(last, ['restore', getArchivePath('live')]);
  const movedBackPortal = await createSiteProcess(last, {}, release);
  await movedBackPortal.start(['serve']);
  const stillLoggedIn = createHttpClient(movedBackPortal, admin.token);
  expect(await writing.findLostWrites(stillLoggedIn, beforeBackup)).toEqual([]);
  await work.expectPdf(stillLoggedIn, article, pdf);
  const fetchPage = async ({ url }) => String(await fetchBytes(`${url}/login`)).replaceAll(url, '');
  expect(await fetchPage(movedBackPortal)).toBe(await fetchPage(live));
  await expect(runCommand(last, ['backup', getArchivePath('refused')])).rejects.toThrow(
    'Stop it for the backup',
  );

  // Standard tools can check an archive too.
  const cwd = scaled.environment.DATA_DIR;
  await run('tar', ['-xf', getArchivePath('live')], { cwd });
  await run('sha256sum', ['--check', '--quiet', 'SHA256SUMS'], { cwd });
}, 600_000);
