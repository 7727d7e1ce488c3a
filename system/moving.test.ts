import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { gunzipSync } from 'node:zlib';
import { root, run } from '@vetportal/test-support/run';
import { readArchive } from '@vetportal/server/src/platform/backup/archive';
import {
  addAdmin,
  bytesAt,
  clientOf,
  command,
  newSite,
  processFor,
} from '@vetportal/test-support/process/system-portals.js';
import * as work from '@vetportal/test-support/process/system-workload.js';

/** Each table's rows, in order, and each file's bytes. */
async function contentsOf(path) {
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
  const [first, scaled, last] = [await newSite({}), await newSite(), await newSite({})];
  const archive = (name) => join(first.environment.DATA_DIR, `${name}.tar`);
  await command(first, ['restore', join(root, 'server/fixtures/released/0.1.0-schema7.tar')]);
  expect(await command(first, ['backup', archive('embedded')])).toMatch(/^Backed up \d+ rows/);

  await command(scaled, ['restore', archive('embedded')]);
  await command(scaled, ['backup', archive('scaled')]);
  const before = await contentsOf(archive('embedded'));
  expect(before.certificates.length).toBeGreaterThan(0);
  expect(await contentsOf(archive('scaled'))).toEqual(before);

  const logIn = await addAdmin(scaled);
  const live = await processFor(scaled);
  await live.start(['serve']);
  const admin = await logIn(live);
  const pdf = await work.largePdf(100_000);
  const article = await work.publishPdf(admin, pdf);
  const writing = work.keepWriting(admin, 1);
  await writing.waitForWrites();
  const beforeBackup = writing.acknowledged();
  await command(scaled, ['backup', archive('live')]);
  await writing.stop();
  expect(writing.failures).toEqual([]);

  await command(last, ['restore', archive('live')]);
  const back = await processFor(last);
  await back.start(['serve']);
  const stillLoggedIn = clientOf(back, admin.token);
  expect(await writing.findLostWrites(stillLoggedIn, beforeBackup)).toEqual([]);
  await work.expectPdf(stillLoggedIn, article, pdf);
  expect(String(await bytesAt(back.url))).toBe(String(await bytesAt(live.url)));
  await expect(command(last, ['backup', archive('refused')])).rejects.toThrow(
    'Stop it for the backup',
  );

  // Standard tools can check an archive too.
  const cwd = scaled.environment.DATA_DIR;
  await run('tar', ['-xf', archive('live')], { cwd });
  await run('sha256sum', ['--check', '--quiet', 'SHA256SUMS'], { cwd });
}, 300_000);
