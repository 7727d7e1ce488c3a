// Workloads for the system tests, and checks that their data survived.
import { randomBytes, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { basename } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { createCategory, listCategories } from '@vetportal/contract/categories';
import { beginSignUp } from '@vetportal/contract/credentials';
import { readArticle } from '@vetportal/contract/library';
import { toUploadReference, uploadsPath } from '@vetportal/contract/uploads';
import { PDFDocument } from 'pdf-lib';
import pg from 'pg';
import { eventually } from '../eventually';
import { openStorage } from '@vetportal/server/src/platform/platform';
import { readSettings } from '@vetportal/server/src/platform/settings';
import { createIncomingFolder } from '@vetportal/server/src/platform/uploads/incoming';
import { createPiecePartials } from '@vetportal/server/src/platform/uploads/pieces';
import { buildArticleDetails, createUniqueCategory, uploadArticle } from '../seeds/articles';
import { readMailbox } from '../portal/sites';
import { fetchBytes } from './system-portals.js';

export const password = 'Herd@health9';

/**
 * Creates categories from several concurrent connections, until stopped. Without a pause between
 * writes, some are in flight at any moment.
 */
export function startWriting(admin, { writers = 4, pauseMs = 0 } = {}) {
  const tag = randomUUID().slice(0, 8);
  const [acknowledged, failures] = [[], []];
  let [count, stopped] = [0, false];
  async function write() {
    while (!stopped) {
      const body = { category_name: `${tag} ${++count}` };
      await admin.call(createCategory, { body }).then(
        () => acknowledged.push(body.category_name) && pause(pauseMs),
        (error) => failures.push(error) && pause(200),
      );
    }
  }
  const writing = Promise.all(Array.from({ length: writers }, write));

  return {
    failures,
    /** Waits until this many more writes have been acknowledged. */
    async waitForWrites(writes = 20) {
      const target = acknowledged.length + writes;
      await eventually(() => expect(acknowledged.length).toBeGreaterThanOrEqual(target));
    },
    acknowledged: () => [...acknowledged],
    async stop() {
      stopped = true;
      await writing;
    },
    /** The writes in `expected`, by default all acknowledged ones, that `reader` cannot find. */
    async findLostWrites(reader = admin, expected = acknowledged) {
      const found = new Set();
      for (let page = 1; page;) {
        const list = await reader.call(listCategories, {
          query: { page },
          body: { search: [tag] },
        });
        for (const { category_name } of list.results) found.add(category_name);
        page = list.next;
      }
      return expected.filter((name) => !found.has(name));
    },
  };
}

/** A valid PDF of about this size, filled with random bytes so that no two ranges are alike. */
export async function createLargePdf(bytes) {
  const pdf = await PDFDocument.create();
  pdf.addPage();
  pdf.context.register(pdf.context.stream(new Uint8Array(randomBytes(bytes))));
  return Buffer.from(await pdf.save());
}

/** Begins a resumable upload. Each of its requests goes to the client's next process. */
export async function beginUpload(admin, content) {
  const headers = { 'tus-resumable': '1.0.0', authorization: `Bearer ${admin.token}` };
  const send = (method, path, extraHeaders, body) =>
    fetch(admin.nextUrl() + path, {
      method,
      headers: { ...headers, ...extraHeaders },
      body,
      duplex: 'half',
    });
  const created = await send('POST', uploadsPath, {
    'upload-length': content.length,
    'upload-metadata': `kind ${btoa('pdf')},filename ${btoa('large.pdf')}`,
  });
  const path = created.headers.get('location');
  const type = { 'content-type': 'application/offset+octet-stream' };
  const patch = (offset, body) => send('PATCH', path, { ...type, 'upload-offset': offset }, body);

  return {
    reference: toUploadReference(path),
    offset: async () => Number((await send('HEAD', path)).headers.get('upload-offset') ?? NaN),
    /** Reads the size from storage, since asking the portal would abort a request in flight. */
    async readStoredSize({ environment }) {
      const settings = readSettings(environment);
      const incoming = createIncomingFolder(settings.dataDir);
      const partialStore = settings.s3
        ? createPiecePartials(await openStorage(settings), incoming)
        : incoming;
      return partialStore.size(basename(path));
    },
    send: (start, end) => patch(start, content.subarray(start, end)),
    /** Sends the bytes from `start` to `end`, and keeps the request open until `finish()`. */
    sendSlowly(start, end) {
      let body;
      const response = patch(start, new ReadableStream({ start: (stream) => (body = stream) }));
      body.enqueue(content.subarray(start, end));
      return {
        status: response.then(({ status }) => status).catch(() => 'cut off'),
        finish() {
          body.enqueue(content.subarray(end));
          body.close();
        },
      };
    },
  };
}

/** Publishes an article, from a PDF's bytes or an upload's reference, and returns its id. */
export async function publishPdf(admin, pdf) {
  const file = typeof pdf === 'string' ? pdf : new File([pdf], 'article.pdf');
  return uploadArticle(admin, buildArticleDetails(await createUniqueCategory(admin)), file);
}

export async function loadPdfUrl(admin, id) {
  const { article_info } = await admin.call(readArticle, { body: { learning_content_id: id } });
  return admin.nextUrl() + article_info.sas_file_path;
}

export async function expectPdf(admin, id, content) {
  expect((await fetchBytes(await loadPdfUrl(admin, id))).equals(content)).toBe(true);
}

/** Begins a sign-up, which mails a code. */
export async function requestSignUpCode(visitor) {
  const email = `${randomUUID()}@example.org`;
  return { email, ...(await visitor.call(beginSignUp, { body: { email, password } })) };
}

/** A mail server that accepts one connection and never responds, which keeps a job in flight. */
export async function startSilentSmtp(port = 0) {
  const server = createServer().listen(port, '127.0.0.1');
  await once(server, 'listening');
  const connected = once(server, 'connection').then(([connection]) => {
    server.close();
    return connection.on('error', () => {});
  });
  return { url: `smtp://127.0.0.1:${server.address().port}`, connected };
}

export const waitForCode = ({ mailbox }, email) =>
  eventually(async () => /^Code: (\d{6})$/m.exec((await readMailbox(mailbox, email))[0].text)[1]);

export async function connectToDatabase({ environment }) {
  const client = new pg.Client(environment.DATABASE_URL);
  client.on('error', () => {});
  await client.connect();
  return client;
}

export async function queryRows(site, query) {
  const client = await connectToDatabase(site);
  return (await client.query(query).finally(() => client.end())).rows;
}
