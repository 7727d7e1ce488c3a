import { once } from 'node:events';
import { writeFile } from 'node:fs/promises';
import { request } from 'node:http';
import { setTimeout as pause } from 'node:timers/promises';
import { dayjs } from '@vetportal/contract/dayjs';
import { MB } from '@vetportal/contract/limits';
import { referredUpload, uploadReference, uploadsPath } from '@vetportal/contract/uploads';
import { fileKeeper, filesKept, keepFile } from '@vetportal/test-support/portal/file-feature';
import { fixture } from '@vetportal/test-support/files/fixtures';
import { setUpPortal } from '@vetportal/test-support/portal/test-portal';

const portal = setUpPortal({ extraFeatures: [fileKeeper] });
let admin, video, card;
beforeAll(async () => {
  admin = await portal.admin();
  video = Buffer.from(await fixture('lesson.mp4').arrayBuffer());
  card = Buffer.from(await fixture('card.png').arrayBuffer());
});

const headersOf = (who) => ({ 'tus-resumable': '1.0.0', authorization: `Bearer ${who.token}` });
const pieceAt = (offset) => ({
  'upload-offset': offset,
  'content-type': 'application/offset+octet-stream',
});
const tus = (who, method, url, headers = {}, payload = undefined) =>
  portal.app.inject({ method, url, payload, headers: { ...headersOf(who), ...headers } });

const create = (who, bytes, kind) =>
  tus(who, 'POST', uploadsPath, {
    'upload-length': bytes,
    'upload-metadata': `kind ${btoa(kind)},filename ${Buffer.from('पाठ 1.mp4').toString('base64')}`,
  });
const offsetOf = async (url) => Number((await tus(admin, 'HEAD', url)).headers['upload-offset']);
const idOf = (url) => referredUpload(uploadReference(url));

async function upload(content, { who = admin, kind = 'video', upTo = content.length } = {}) {
  const url = (await create(who, content.length, kind)).headers.location;
  const sent = await tus(who, 'PATCH', url, pieceAt(0), content.subarray(0, upTo));
  expect(sent.statusCode).toBe(204);
  return url;
}

const use = (url, { who = admin, part = 'video', title = url } = {}) =>
  who.call(keepFile, { body: { title }, files: { [part]: uploadReference(url) } });

test('an upload survives a dropped connection and a restart, and arrives whole', async () => {
  const url = (await create(admin, video.length, 'video')).headers.location;
  const origin = await portal.app.listen({ host: '127.0.0.1', port: 0 });
  const headers = { ...headersOf(admin), ...pieceAt(0), 'content-length': video.length };
  const sending = request(origin + url, { method: 'PATCH', headers });
  const { partials } = portal.platform.uploads;
  const write = partials.write;
  const taken = new Promise((resolve) => {
    async function* watched(content) {
      for await (const chunk of content) {
        yield chunk;
        resolve();
      }
    }
    partials.write = (id, offset, content) => write(id, offset, watched(content));
  });
  sending.write(video.subarray(0, 5000));
  await taken;
  await once(sending.destroy(), 'error');
  while ((await partials.size(idOf(url))) < 5000) await pause(10);
  expect(await offsetOf(url)).toBe(5000);

  await portal.restart();
  expect(await offsetOf(url)).toBe(5000);
  await expect(use(url)).rejects.toThrow('This upload has not finished.');
  await tus(admin, 'PATCH', url, pieceAt(5000), video.subarray(5000));

  const kept = await use(url);
  expect(kept).toMatchObject({ name: 'पाठ 1.mp4', seconds: 3 });
  expect((await portal.download(kept.url)).rawPayload).toEqual(video);
  expect(await filesKept(portal.platform)).not.toContain(idOf(url));
});

test('a rejected call keeps its upload for a retry, and a successful one consumes it', async () => {
  const url = await upload(video);
  await expect(use(url, { title: '' })).rejects.toThrow('Title is required');
  await expect(use(url, { title: 'Reserved' })).rejects.toThrow('That title is reserved');
  portal.platform.clock.set(dayjs.utc().add(20, 'hour').toDate());
  await portal.platform.jobs.drain({ chores: true });

  expect(await offsetOf(url)).toBe(video.length);
  await expect(use(url, { part: 'picture' })).rejects.toThrow('image of accepted formats');
  expect((await use(url)).bytes).toBe(video.length);
  await expect(use(url)).rejects.toMatchObject({
    status: 400,
    fields: { video: expect.stringContaining('already used') },
  });
});

test('a double submit stores the file once', async () => {
  const before = await filesKept(portal.platform);
  const url = await upload(video);
  const outcomes = await Promise.allSettled([use(url), use(url)]);
  expect(outcomes.map(({ status }) => status)).toContain('fulfilled');
  expect(await filesKept(portal.platform)).toHaveLength(before.length + 1);
});

test('only its sender can see, continue, cancel or use an upload', async () => {
  const other = await portal.admin();
  const [begun, whole] = [await upload(video, { upTo: 10 }), await upload(video)];
  expect((await tus(other, 'HEAD', begun)).statusCode).toBe(404);
  expect((await tus(other, 'PATCH', begun, pieceAt(10), 'more')).statusCode).toBe(404);
  expect((await tus(other, 'DELETE', begun)).statusCode).toBe(404);
  await expect(use(whole, { who: other })).rejects.toMatchObject({ status: 400 });
  expect((await tus(portal.visitor, 'HEAD', begun)).statusCode).toBe(401);
  expect(await offsetOf(begun)).toBe(10);
});

test('OPTIONS lists the supported extensions, and every response has the tus version', async () => {
  const asked = await portal.app.inject({ method: 'OPTIONS', url: uploadsPath });
  expect([asked.statusCode, asked.headers['tus-extension']]).toEqual([204, 'creation,termination']);
  for (const who of [admin, portal.visitor]) {
    expect((await tus(who, 'HEAD', `${uploadsPath}/none`)).headers['tus-resumable']).toBe('1.0.0');
  }
});

test('size and kind are validated before any byte is sent', async () => {
  const answer = async (...args) => {
    const response = await create(...args);
    return [response.statusCode, response.json().message];
  };
  expect((await create(admin, 500 * MB, 'video')).statusCode).toBe(201);
  expect(await answer(admin, 500 * MB + 1, 'video')).toEqual([413, 'File size limit exceeded.']);
  expect(await answer(admin, 0, 'pdf')).toEqual([400, 'The file is empty.']);
  expect(await answer(admin, 9, 'program')).toEqual([400, expect.stringContaining('kind')]);
  expect(await answer(await portal.vet(), 9, 'video')).toEqual([403, expect.any(String)]);
});

test('a piece at the wrong offset, or past the declared length, changes nothing', async () => {
  const url = await upload(video, { upTo: 10 });
  expect((await tus(admin, 'PATCH', url, pieceAt(0), video)).statusCode).toBe(409);
  expect((await tus(admin, 'PATCH', url, pieceAt(10), video)).statusCode).toBe(413);
  expect(await offsetOf(url)).toBe(10);
});

test('someone signing up can send a picture, but cannot fill the disk with them', async () => {
  const who = await portal.vet({ standing: 'incomplete' });
  const urls = [];
  for (let count = 0; count < 4; count++) urls.push(await upload(card, { who, kind: 'image' }));
  expect((await tus(who, 'HEAD', urls[0])).statusCode).toBe(404);
  expect((await use(urls[3], { who, part: 'picture' })).url).toContain('.png');
});

test("a call's own text field is never treated as an upload reference", async () => {
  const body = { title: 'upload:notes', note: uploadReference(await upload(video)) };
  const kept = await admin.call(keepFile, { body, files: { picture: fixture('card.png') } });
  expect(kept.name).toBe('card.png');
});

test('a cancelled upload and one with bad content are removed immediately', async () => {
  const before = await filesKept(portal.platform);
  expect((await tus(admin, 'DELETE', await upload(video, { upTo: 10 }))).statusCode).toBe(204);
  await expect(use(await upload(video.subarray(0, 12_000)))).rejects.toMatchObject({
    fields: { video: expect.stringContaining('cut off') },
  });
  expect(await filesKept(portal.platform)).toEqual(before);
});

test('after a day, abandoned uploads and the leftovers of a crash are gone', async () => {
  const sweepAfter = async (hours) => {
    portal.platform.clock.set(dayjs.utc().add(hours, 'hour').toDate());
    await portal.platform.jobs.drain({ chores: true });
    portal.platform.clock.set(null);
    return filesKept(portal.platform);
  };
  const inUse = await sweepAfter(25);
  const begun = await upload(video, { upTo: 10 });
  await expect(use(await upload(video), { title: '' })).rejects.toThrow();
  await writeFile(await portal.platform.uploads.incoming.pathOf('leftover'), 'x');

  expect(await sweepAfter(1)).toContain('leftover');
  expect(await sweepAfter(23)).toContain(idOf(begun));
  expect(await sweepAfter(25)).toEqual(inUse);
});
