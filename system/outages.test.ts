import { rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { listFailedMail } from '@vetportal/contract/failed-mail';
import { deleteArticle } from '@vetportal/contract/library';
import { MB } from '@vetportal/contract/limits';
import { cli } from '@vetportal/test-support/process/portal-process.js';
import { startPostgres } from '@vetportal/test-support/services/postgres';
import { startSeaweedFs } from '@vetportal/test-support/services/seaweedfs';
import { startSmtp } from '@vetportal/test-support/services/smtp';
import { eventually } from '@vetportal/test-support/eventually';
import { mailIn } from '@vetportal/test-support/portal/sites';
import {
  addAdmin,
  atEnd,
  clientOf,
  newSite,
  processFor,
} from '@vetportal/test-support/process/system-portals.js';
import * as work from '@vetportal/test-support/process/system-workload.js';

// This file starts its own servers, so that it can stop them. The portal is never restarted.
let postgres, s3, smtp, site, portal, admin;

beforeAll(async () => {
  [postgres, s3, smtp] = await Promise.all([startPostgres(), startSeaweedFs(), startSmtp()]);
  for (const service of [postgres, s3, smtp]) atEnd(() => service.stop());
  site = await newSite({ postgres: postgres.url, s3: s3.url, smtp });
  const logIn = await addAdmin(site);
  portal = await processFor(site);
  await portal.start(['serve']);
  admin = await logIn(portal);
});

const health = async () => (await fetch(`${portal.url}/healthz`)).status;
const outage = (words) => ({ status: 503, message: expect.stringContaining(words) });

test('the portal survives repeated database crashes during writes and jobs', async () => {
  const writing = work.keepWriting(admin, 12);
  await smtp.halt();
  const silent = await work.silentServer(new URL(smtp.url).port);
  const { email } = await work.askForCode(clientOf(portal));
  const sending = await silent.connected;
  await smtp.resume();

  for (let round = 0; round < 3; round++) {
    await writing.waitForWrites();
    await postgres.halt();
    // Fails the mail job while the database cannot record the failure.
    sending.destroy();
    expect(await health()).toBe(503);
    await postgres.resume();
    await writing.waitForWrites();
  }
  await writing.stop();

  expect(await health()).toBe(200);
  expect(new Set(writing.failures.map(({ status }) => status))).toEqual(new Set([503]));
  expect(await writing.findLostWrites()).toEqual([]);
  expect(await work.codeFor(site, email)).toMatch(/^\d{6}$/);
});

test('while mail is down, sign-up succeeds and admins see the error; later the email is retried', async () => {
  const failed = async () => (await admin.call(listFailedMail, { body: {} })).results;
  await smtp.halt();
  const { email } = await work.askForCode(clientOf(portal));
  await eventually(async () =>
    expect(await failed()).toContainEqual(expect.objectContaining({ to: email })),
  );

  await smtp.resume();
  await eventually(async () => expect(await failed()).toEqual([]));
  expect(await mailIn(site.mailbox, email)).toHaveLength(1);
});

test('while storage is down, uploads fail with the cause, and nothing else stops or is lost', async () => {
  const [pdf, small] = [await work.largePdf(2 * MB), await work.largePdf(1000)];
  const [kept, doomed] = [await work.publishPdf(admin, small), await work.publishPdf(admin, small)];
  const doomedAddress = await work.pdfAddress(admin, doomed);
  const upload = await work.beginUpload(admin, pdf);
  await upload.send(0, MB);

  await s3.halt();
  expect((await upload.send(MB)).status).toBe(503);
  await expect(work.publishPdf(admin, small)).rejects.toMatchObject(outage('File storage'));
  await admin.call(deleteArticle, { params: { id: doomed } });
  expect(await health()).toBe(200);

  await s3.resume();
  await eventually(() => work.expectPdf(admin, kept, small));
  expect(await upload.offset()).toBe(MB);
  await eventually(async () => expect((await upload.send(MB)).status).toBe(204));
  await work.expectPdf(admin, await work.publishPdf(admin, upload.reference), pdf);
  await eventually(async () => expect((await fetch(doomedAddress)).status).toBe(404));
});

test('while the disk is full, uploads fail with the cause, and resume once there is room', async () => {
  const onDisk = await newSite({ postgres: postgres.url, smtp });
  const { DATA_DIR } = onDisk.environment;
  const logIn = await addAdmin(onDisk);
  // A small tmpfs that only the portal's process sees. Mounting it needs no root.
  const mounting = 'mount -t tmpfs -o size=64m none "$DATA_DIR" && exec "$@"';
  const confined = ['unshare', '-rm', 'sh', '-c', mounting, 'sh', process.execPath, cli];
  const cramped = await processFor(onDisk, {}, confined);
  await cramped.start(['serve']);
  const editor = await logIn(cramped);
  const [pdf, small] = [await work.largePdf(2 * MB), await work.largePdf(1000)];
  const kept = await work.publishPdf(editor, small);
  const upload = await work.beginUpload(editor, pdf);
  await upload.send(0, MB);

  const filler = join(`/proc/${cramped.pid()}/root`, DATA_DIR, 'filler');
  await expect(writeFile(filler, Buffer.alloc(64 * MB))).rejects.toMatchObject({ code: 'ENOSPC' });
  expect((await upload.send(MB, MB + 20_000)).status).toBe(503);
  await expect(work.publishPdf(editor, pdf)).rejects.toMatchObject(outage('disk is full'));
  await work.expectPdf(editor, kept, small);

  await rm(filler);
  expect((await upload.send(await upload.offset())).status).toBe(204);
  await work.expectPdf(editor, await work.publishPdf(editor, upload.reference), pdf);
});
