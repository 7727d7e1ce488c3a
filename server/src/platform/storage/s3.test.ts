import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { dayjs } from '@vetportal/contract/dayjs';
import { MB } from '@vetportal/contract/limits';
import { StorageOutageError } from '../outage';
import { readSettings } from '../settings';
import { openS3Storage } from './s3';

const sendError = (response, status, code) =>
  response.writeHead(status).end(`<Error><Code>${code}</Code><Message>${code}</Message></Error>`);

/** The ways in which Amazon's documentation says that a write can fail. */
const faults = {
  'a 500': (request, response) =>
    request.resume().on('end', () => sendError(response, 500, 'InternalError')),
  'a 503 before the body is read': (_request, response) => sendError(response, 503, 'SlowDown'),
  'a cut connection': (request) => request.once('data', () => request.socket.destroy()),
  'a timeout': (request, response) =>
    request.once('data', () => sendError(response, 400, 'RequestTimeout')),
  'a 403': (_request, response) => sendError(response, 403, 'AccessDenied'),
};

let comingFaults, stored, folder, path;
const content = randomBytes(3 * MB);
const store = createServer(async (request, response) => {
  if (request.method !== 'PUT') return response.end('<ListBucketResult></ListBucketResult>');
  const fault = comingFaults.shift();
  if (fault) return faults[fault](request, response);
  stored = await buffer(request).catch(() => undefined);
  response.end();
});

beforeAll(async () => {
  await once(store.listen(0, '127.0.0.1'), 'listening');
  folder = await mkdtemp(join(tmpdir(), 'vetportal-s3-'));
  path = join(folder, 'video');
  await writeFile(path, content);
});
beforeEach(() => {
  [comingFaults, stored] = [[], undefined];
});
afterAll(async () => {
  store.close().closeAllConnections();
  await rm(folder, { recursive: true });
});

function openStorage(more) {
  const environment = {
    S3_BUCKET: 'portal',
    S3_ENDPOINT: `http://127.0.0.1:${store.address().port}`,
    AWS_ACCESS_KEY_ID: 'test-key',
    AWS_SECRET_ACCESS_KEY: 'test-secret',
  };
  return openS3Storage(readSettings({ ...environment, ...more }).s3);
}
const putFile = async (range) =>
  (await openStorage()).put('video', { path, bytes: content.length, ...range });

test.each(['a 500', 'a 503 before the body is read', 'a cut connection', 'a timeout'])(
  'a file is written whole after %s',
  async (fault) => {
    comingFaults = [fault];
    await putFile();
    expect([comingFaults, stored.equals(content)]).toEqual([[], true]);
  },
);

test.each([0, 1, 1000])('a part of a file, of %d bytes, is written after a 500', async (bytes) => {
  comingFaults = ['a 500'];
  await putFile({ start: 512, bytes });
  expect(stored).toEqual(content.subarray(512, 512 + bytes));
});

test.each([
  ['a 403', 1],
  ['a 500', 4],
])('a store that always gives %s is an outage after %d tries', async (fault, tries) => {
  comingFaults = Array(5).fill(fault);
  await expect(putFile({ bytes: 10 })).rejects.toThrow(StorageOutageError);
  expect(comingFaults).toHaveLength(5 - tries);
});

test("bytes in memory are written after more faults than the SDK's own tries", async () => {
  comingFaults = Array(4).fill('a 500');
  await (await openStorage()).put('script', content.subarray(0, 100));
  expect(stored).toEqual(content.subarray(0, 100));
});

test('a file that cannot be read is not reported as an outage of the store', async () => {
  await expect(putFile({ path: join(folder, 'gone') })).rejects.toMatchObject({ code: 'ENOENT' });
});

test.each([
  [2, 2],
  [600, 120],
])('with credentials that last %d minutes, a URL lasts %d', async (credentialMinutes, minutes) => {
  const expiration = dayjs.utc().add(credentialMinutes, 'minute');
  const { direct } = await openStorage({
    AWS_SESSION_TOKEN: 'test-token',
    AWS_CREDENTIAL_EXPIRATION: expiration.toISOString(),
  });
  const { url, seconds } = await direct.url('video', { type: 'video/mp4', seconds: 7200 });
  const query = new URL(url).searchParams;
  const signedAt = dayjs.utc(query.get('X-Amz-Date').slice(0, -1));
  const endsAt = signedAt.add(Number(query.get('X-Amz-Expires')), 'second');

  expect(endsAt.isAfter(expiration)).toBe(false);
  expect(Math.abs(seconds - minutes * 60)).toBeLessThan(60);
  expect(Math.abs(endsAt.diff(dayjs.utc(), 'second') - seconds)).toBeLessThan(30);
});
