import { dayjs } from '@vetportal/contract/dayjs';
import sharp from 'sharp';
import { fixture } from '@vetportal/test-support/files/fixtures';
import { fileTestFeature, keepFile } from '@vetportal/test-support/portal/file-feature';
import { setUpPortal } from '@vetportal/test-support/portal/test-portal';
import { toStorageKey } from './files';
import { findKeyForWidth } from './resized-pictures';

const portal = setUpPortal({ extraFeatures: [fileTestFeature] });
let admin;
beforeAll(async () => {
  admin = await portal.admin();
});

let titles = 0;
async function keep(files, title = `File ${++titles}`) {
  const { url } = await admin.call(keepFile, { body: { title }, files });
  return { url, key: url.slice('/files/'.length, url.indexOf('?')) };
}

async function keepPicture(width, { title, alpha = 1 } = {}) {
  const background = { r: 0, g: 128, b: 128, alpha };
  const picture = sharp({ create: { width, height: width / 2, channels: 4, background } });
  return keep({ picture: new File([await picture.png().toBuffer()], 'a.png') }, title);
}

const readMetadata = async (url) => sharp((await portal.download(url)).rawPayload).metadata();

async function listCopies(key) {
  const keys = [];
  for await (const each of portal.platform.storage.list(`resized/${key}`)) keys.push(each.key);
  return keys;
}

/** The portal's platform, whose storage runs `before` ahead of each write. */
function watchWrites(before) {
  const { storage } = portal.platform;
  async function put(key, content) {
    await before(key);
    await storage.put(key, content);
  }
  return { ...portal.platform, storage: { ...storage, put } };
}

test('each width gives a WebP of that width, and none gives the original', async () => {
  const { url } = await keepPicture(1200);
  expect((await portal.download(`${url}&width=400`)).headers['content-type']).toBe('image/webp');
  expect(await readMetadata(`${url}&width=400`)).toMatchObject({ width: 400, height: 200 });
  expect(await readMetadata(`${url}&width=800`)).toMatchObject({ format: 'webp', width: 800 });
  expect(await readMetadata(url)).toMatchObject({ format: 'png', width: 1200 });
});

test('a small picture is not enlarged, and keeps its transparency', async () => {
  const { url } = await keepPicture(300, { alpha: 0.5 });
  expect(await readMetadata(`${url}&width=800`)).toMatchObject({ width: 300, hasAlpha: true });
});

test('any other width is refused, as is a width for a PDF or without the signature', async () => {
  const { url, key } = await keepPicture(1200);
  for (const width of ['401', '', '0400', '400.0', '400&width=800'])
    expect((await portal.download(`${url}&width=${width}`)).statusCode).toBe(400);
  expect((await portal.download(`/files/${key}?width=400`)).statusCode).toBe(403);
  expect(await listCopies(key)).toEqual([]);
  const pdf = await keep({ pdf: fixture('reading.pdf') });
  expect((await portal.download(`${pdf.url}&width=400`)).statusCode).toBe(400);
});

test('a copy is made once, for requests that come together and for later ones', async () => {
  const { key } = await keepPicture(1200);
  const written = [];
  const platform = watchWrites((each) => written.push(each));
  const keys = await Promise.all([1, 2, 3].map(() => findKeyForWidth(platform, key, 400)));
  keys.push(await findKeyForWidth(platform, key, 400));
  expect(written).toHaveLength(1);
  expect(new Set(keys)).toEqual(new Set(written));
});

test('a picture that cannot be resized is sent as it is', async () => {
  const { url, key } = await keepPicture(1200);
  await portal.platform.storage.put(toStorageKey(key), Buffer.from('damaged'));
  expect((await portal.download(`${url}&width=400`)).rawPayload.toString()).toBe('damaged');
});

test('no copy stays of a picture that is removed while it is being resized', async () => {
  const { key } = await keepPicture(1200);
  const platform = watchWrites(() => portal.platform.storage.remove(toStorageKey(key)));
  await findKeyForWidth(platform, key, 400);
  expect(await listCopies(key)).toEqual([]);
});

test('the copies are removed with their original', async () => {
  const { url, key } = await keepPicture(1200, { title: 'Cover' });
  for (const width of [400, 800]) await portal.download(`${url}&width=${width}`);
  expect(await listCopies(key)).toHaveLength(2);
  await keepPicture(600, { title: 'Cover' });
  portal.platform.clock.set(dayjs.utc().add(1.5, 'hour').toDate());
  await portal.platform.jobs.drain({ includeScheduled: true });
  expect((await portal.download(`${url}&width=400`)).statusCode).toBe(404);
  expect(await listCopies(key)).toEqual([]);
});
