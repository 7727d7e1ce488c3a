import { once } from 'node:events';
import { connect } from 'node:net';
import { defineCall } from '@vetportal/contract/call';
import { dayjs } from '@vetportal/contract/dayjs';
import { messageResponse } from '@vetportal/contract/fields';
import { MB } from '@vetportal/contract/limits';
import { uploadsPath } from '@vetportal/contract/uploads';
import { sql } from 'drizzle-orm';
import { eventually } from '@vetportal/test-support/eventually';
import {
  fileTestFeature,
  listStoredFiles,
  keepFile,
} from '@vetportal/test-support/portal/file-feature';
import { fixture } from '@vetportal/test-support/files/fixtures';
import { setUpPortal } from '@vetportal/test-support/portal/test-portal';
import { createClock } from '../clock';
import { createLog } from '../log';
import { createMutationCounter, maxMutationsPerHour } from './call-limiter';

const hang = defineCall({
  method: 'POST',
  path: '/api/test/hang/',
  kind: 'mutation',
  audience: 'vet',
  summary: 'Write, wait to be released, and write again',
  response: messageResponse,
});
const wait = defineCall({ ...hang, path: '/api/test/wait/', kind: 'query' });
const waitWithFile = defineCall({ ...wait, path: '/api/test/wait_file/', files: keepFile.files });
const greet = defineCall({ ...wait, path: '/api/test/greet/' });

let release, released, waiting;
beforeEach(() => {
  waiting = [];
  released = new Promise((resolve) => (release = () => resolve({ message: 'Released' })));
});
afterEach(() => release());

const sending = 1000;
const portal = setUpPortal({
  log: createLog('silent'),
  timeLimits: { sending, responding: 3000 },
  extraFeatures: [
    fileTestFeature,
    {
      start(api) {
        const write = (tx) => tx.execute(sql`insert into kept values (gen_random_uuid()::text)`);
        api.handle(hang, ({ tx }) => {
          waiting.push(
            write(tx)
              .then(() => released)
              .then(() => write(tx)),
          );
          return waiting.at(-1).then(() => ({ message: 'Written' }));
        });
        for (const call of [wait, waitWithFile])
          api.handle(call, () => waiting.push(1) && released);
        api.handle(greet, () => ({ message: 'Hello' }));
      },
    },
  ],
});

let vet;
beforeAll(async () => {
  vet = await portal.vet();
  await portal.app.listen({ host: '127.0.0.1', port: 0 });
});

/** Sends a request's headers. `closed` resolves to the raw response once the connection closes. */
function beginRequest(line, headers) {
  const socket = connect(portal.app.server.address().port, '127.0.0.1');
  const all = { host: 'portal', authorization: `Bearer ${vet.token}`, ...headers };
  const lines = Object.entries(all).map(([name, value]) => `${name}: ${value}\r\n`);
  socket.write(`${line} HTTP/1.1\r\n${lines.join('')}\r\n`);
  let response = '';
  socket.on('data', (text) => (response += text)).on('error', () => {});
  return { socket, closed: new Promise((resolve) => socket.on('close', () => resolve(response))) };
}
const beginForm = (length, headers) =>
  beginRequest(`POST ${keepFile.path}`, {
    'content-type': 'multipart/form-data; boundary=x',
    'content-length': length,
    ...headers,
  });
const partHead = (name, more = '') =>
  `--x\r\nContent-Disposition: form-data; name="${name}"${more}\r\n\r\n`;
const pdfHead = partHead('pdf', '; filename="a.pdf"');

/** Writes `piece()` ten times in each period that a sender may stall, until the connection ends. */
function sendSlowly(socket, piece) {
  const timer = setInterval(() => socket.write(piece()), sending / 10);
  socket.on('close', () => clearInterval(timer));
}

/** Sends as fast as the portal reads, until it closes the connection. */
async function sendUntilClosed({ socket, closed }) {
  const piece = Buffer.alloc(MB, ' ');
  while (socket.writable) {
    if (!socket.write(piece)) await Promise.race([once(socket, 'drain').catch(() => {}), closed]);
  }
  return socket.bytesWritten;
}

describe('a sender', () => {
  test('who trickles JSON or a file gets 408 and is cut off, and no part of the file stays', async () => {
    const json = beginRequest(`POST ${greet.path}`, {
      'content-type': 'application/json',
      'content-length': 9000,
    });
    const form = beginForm(MB);
    form.socket.write(pdfHead);
    for (const { socket } of [json, form]) sendSlowly(socket, () => ' ');
    for (const { closed } of [json, form]) {
      expect(await closed).toMatch(/^HTTP\/1.1 408[^]*"code":"request_timeout"/);
    }
    await eventually(async () => expect(await listStoredFiles(portal.platform)).toEqual([]), 10);
  });

  test('who stalls in a resumable upload is cut off with no response, and what arrived is kept', async () => {
    const tus = { 'tus-resumable': '1.0.0', authorization: `Bearer ${vet.token}` };
    const { headers } = await portal.app.inject({
      method: 'POST',
      url: uploadsPath,
      headers: { ...tus, 'upload-length': 9000, 'upload-metadata': `kind ${btoa('image')}` },
    });
    const { socket, closed } = beginRequest(`PATCH ${headers.location}`, {
      ...tus,
      'content-type': 'application/offset+octet-stream',
      'content-length': 9000,
      'upload-offset': 0,
    });
    socket.write('12345');
    expect(await closed).toBe('');
    // On S3, the received bytes are stored only once the connection has closed.
    await eventually(async () => {
      const status = await portal.app.inject({
        method: 'HEAD',
        url: headers.location,
        headers: tus,
      });
      expect(status.headers['upload-offset']).toBe('5');
    }, 10);
  });

  test('on a slow line does not time out, as long as the file keeps arriving', async () => {
    const parts = [`${partHead('title')}Slow\r\n${pdfHead}`, fixture('reading.pdf')];
    const form = new Blob([...parts, ' '.repeat(0.6 * MB), '\r\n--x--\r\n']);
    const bytes = Buffer.from(await form.arrayBuffer());
    const { socket, closed } = beginForm(bytes.length, { connection: 'close' });
    let sent = 0;
    sendSlowly(socket, () => bytes.subarray(sent, (sent += 31_000)));
    expect(await closed).toMatch(/^HTTP\/1.1 200/);
  });

  test('of a rejected form gets the error, and is cut off if the body never ends', async () => {
    const [visitor, tooLarge] = [beginForm(2 ** 40, { authorization: '' }), beginForm(2 ** 40)];
    tooLarge.socket.write(partHead('picture', '; filename="a.png"'));
    await Promise.all([sendUntilClosed(visitor), sendUntilClosed(tooLarge)]);
    expect(await visitor.closed).toMatch(/^HTTP\/1.1 401/);
    expect(await tooLarge.closed).toMatch(/^HTTP\/1.1 413/);
  });

  test('of an endless form with no parts is cut off', async () => {
    const type = { 'content-type': 'multipart/form-data; boundary=x', 'content-length': 2 ** 40 };
    expect(await sendUntilClosed(beginRequest(`POST ${greet.path}`, type))).toBeLessThan(2 ** 40);
  });
});

test('a handler that does not end gets 503, frees its connection, and never writes', async () => {
  const { db } = portal.platform;
  const before = await db.$count(sql`kept`);
  await expect(vet.call(hang)).rejects.toMatchObject({ status: 503, code: 'unavailable' });
  expect(await vet.call(greet)).toEqual({ message: 'Hello' });
  release();
  await expect(waiting[0]).rejects.toThrow();
  expect(await db.$count(sql`kept`)).toBe(before);
});

describe('an account that floods the portal', () => {
  test('has six calls served at a time, which delays no other account', async () => {
    const other = await portal.vet();
    const flood = Array.from({ length: 12 }, () => vet.call(wait));
    await eventually(() => expect(waiting).toHaveLength(6));
    expect(await other.call(greet)).toEqual({ message: 'Hello' });
    expect(waiting).toHaveLength(6);
    release();
    await Promise.all(flood);
    expect(waiting).toHaveLength(12);
  });

  test('may send ten forms with files concurrently, and still make other calls', async () => {
    const forms = Array.from({ length: 10 }, () => vet.call(waitWithFile));
    await eventually(() => expect(waiting).toHaveLength(10));
    await expect(vet.call(waitWithFile)).rejects.toMatchObject({ status: 429 });
    expect(await vet.call(greet)).toEqual({ message: 'Hello' });
    release();
    await Promise.all(forms);
  });

  test('is rate limited on mutations until the next hour', () => {
    const clock = createClock();
    clock.set(new Date('2026-08-15T06:00Z'));
    const count = createMutationCounter(clock);
    for (let change = 0; change < maxMutationsPerHour; change++) count(1);
    expect(() => count(1)).toThrow('very many changes');
    expect(() => count(2)).not.toThrow();
    clock.set(dayjs.utc(clock.now()).add(1, 'hour').toDate());
    expect(() => count(1)).not.toThrow();
  });
});
