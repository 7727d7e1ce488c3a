import { rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { listFailedMail } from '@vetportal/contract/failed-mail';
import { deleteArticle } from '@vetportal/contract/library';
import { MB } from '@vetportal/contract/limits';
import { startPostgres } from '@vetportal/test-support/services/postgres';
import { startSeaweedFs } from '@vetportal/test-support/services/seaweedfs';
import { startSmtp } from '@vetportal/test-support/services/smtp';
import { eventually } from '@vetportal/test-support/eventually';
import { readMailbox } from '@vetportal/test-support/portal/sites';
import {
  addAdmin,
  addCleanup,
  copySmallRelease,
  createHttpClient,
  createSite,
  createSiteProcess,
} from '@vetportal/test-support/process/system-portals.js';
import * as work from '@vetportal/test-support/process/system-workload.js';

// This file starts its own servers, so that it can stop them. The portal is never restarted.
let postgres, s3, smtp, site, release, portal, admin;

beforeAll(async () => {
  [postgres, s3, smtp] = await Promise.all([startPostgres(), startSeaweedFs(), startSmtp()]);
  for (const service of [postgres, s3, smtp]) addCleanup(() => service.stop());
  site = await createSite({ postgres: postgres.url, s3: s3.url, smtp });
  const logIn = await addAdmin(site);
  release = await copySmallRelease();
  portal = await createSiteProcess(site, {}, release);
  await portal.start(['serve']);
  admin = await logIn(portal);
});

const fetchHealthStatus = async () => (await fetch(`${portal.url}/healthz`)).status;
const outageError = (words) => ({ status: 503, message: expect.stringContaining(words) });

test('the portal survives repeated database crashes during writes and jobs', async () => {
  const writing = work.startWriting(admin, { writers: 12 });
  await smtp.halt();
  const silent = await work.startSilentSmtp(new URL(smtp.url).port);
  const { email } = await work.requestSignUpCode(createHttpClient(portal));
  const smtpConnection = await silent.connected;
  await smtp.resume();

  for (let round = 0; round < 3; round++) {
    await writing.waitForWrites();
    await postgres.halt();
    // Fails the mail job while the database cannot record the failure.
    smtpConnection.destroy();
    expect(await fetchHealthStatus()).toBe(503);
    await postgres.resume();
    await writing.waitForWrites();
  }
  await writing.stop();

  expect(await fetchHealthStatus()).toBe(200);
  expect(new Set(writing.failures.map(({ status }) => status))).toEqual(new Set([503]));
  expect(await writing.findLostWrites()).toEqual([]);
  expect(await work.waitForCode(site, email)).toMatch(/^\d{6}$/);
});

test('while mail is down, sign-up succeeds and admins see the error; later the email is retried', async () => {
  const listFailedEmails = async () => (await admin.call(listFailedMail, { body: {} })).results;
  await smtp.halt();
  const { email } = await work.requestSignUpCode(createHttpClient(portal));
  await eventually(async () =>
    expect(await listFailedEmails()).toContainEqual(expect.objectContaining({ to: email })),
  );

  await smtp.resume();
  await eventually(async () => expect(await listFailedEmails()).toEqual([]));
  expect(await readMailbox(site.mailbox, email)).toHaveLength(1);
});

test('while storage is down, uploads fail with the cause, and nothing else stops or is lost', async () => {
  const [pdf, small] = [await work.createLargePdf(2 * MB), await work.createLargePdf(1000)];
  const [articleId, deletedId] = [
    await work.publishPdf(admin, small),
    await work.publishPdf(admin, small),
  ];
  const deletedUrl = await work.loadPdfUrl(admin, deletedId);
  const upload = await work.beginUpload(admin, pdf);
  await upload.send(0, MB);

  await s3.halt();
  expect((await upload.send(MB)).status).toBe(503);
  await expect(work.publishPdf(admin, small)).rejects.toMatchObject(outageError('File storage'));
  await admin.call(deleteArticle, { params: { id: deletedId } });
  expect(await fetchHealthStatus()).toBe(200);

  await s3.resume();
  await eventually(() => work.expectPdf(admin, articleId, small));
  expect(await upload.offset()).toBe(MB);
  await eventually(async () => expect((await upload.send(MB)).status).toBe(204));
  await work.expectPdf(admin, await work.publishPdf(admin, upload.reference), pdf);
  await eventually(async () => expect((await fetch(deletedUrl)).status).toBe(404));
});

test('while the disk is full, uploads fail with the cause, and resume once there is room', async () => {
  const diskSite = await createSite({ postgres: postgres.url, smtp });
  const { DATA_DIR } = diskSite.environment;
  const logIn = await addAdmin(diskSite);
  // A small tmpfs that only the portal's process sees. Mounting it needs no root.
  const mountScript = 'mount -t tmpfs -o size=64m none "$DATA_DIR" && exec "$@"';
  const smallDiskCommand = ['unshare', '-rm', 'sh', '-c', mountScript, 'sh', ...release];
  const smallDiskPortal = await createSiteProcess(diskSite, {}, smallDiskCommand);
  await smallDiskPortal.start(['serve']);
  const editor = await logIn(smallDiskPortal);
  const [pdf, small] = [await work.createLargePdf(2 * MB), await work.createLargePdf(1000)];
  const articleId = await work.publishPdf(editor, small);
  const upload = await work.beginUpload(editor, pdf);
  await upload.send(0, MB);

  const filler = join(`/proc/${smallDiskPortal.pid()}/root`, DATA_DIR, 'filler');
  await expect(writeFile(filler, Buffer.alloc(64 * MB))).rejects.toMatchObject({ code: 'ENOSPC' });
  expect((await upload.send(MB, MB + 20_000)).status).toBe(503);
  await expect(work.publishPdf(editor, pdf)).rejects.toMatchObject(outageError('disk is full'));
  await work.expectPdf(editor, articleId, small);

  await rm(filler);
  expect((await upload.send(await upload.offset())).status).toBe(204);
  await work.expectPdf(editor, await work.publishPdf(editor, upload.reference), pdf);
});
