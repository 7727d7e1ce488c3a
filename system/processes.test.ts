import { createHash } from 'node:crypto';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { listCategories } from '@vetportal/contract/categories';
import { finishSignUp, logIn, redeemAdminLink } from '@vetportal/contract/credentials';
import { MB } from '@vetportal/contract/limits';
import { getAssetUrl, getContainerName } from '@vetportal/contract/manifest';
import { root } from '@vetportal/test-support/run';
import { eventually } from '@vetportal/test-support/eventually';
import { readMailbox, testServers } from '@vetportal/test-support/portal/sites';
import {
  copyRelease,
  createTempFolder,
  fetchBytes,
  createHttpClient,
  runCommand,
  createSite,
  createSiteProcess,
  fetchStatus,
} from '@vetportal/test-support/process/system-portals.js';
import * as work from '@vetportal/test-support/process/system-workload.js';

let site, portals, admin, visitor;

test("three processes start together on an empty database, and one's admin link works at another", async () => {
  site = await createSite(testServers, { blank: true });
  portals = await Promise.all([1, 2, 3].map(() => createSiteProcess(site)));
  const printed = await Promise.all(portals.map((each) => each.start(['serve'], /token=\S+\n/)));
  const body = { email: 'first@example.org', password: work.password };
  const [token, otherToken] = printed.map((text) => /token=(\S+)/.exec(text)[1]);
  visitor = createHttpClient(portals);

  const { id_token } = await createHttpClient(portals[2]).call(redeemAdminLink, {
    body: { ...body, token },
  });
  admin = createHttpClient(portals, id_token);
  const statuses = portals.map(() => fetchStatus(admin, listCategories, { body: {} }));
  expect(await Promise.all(statuses)).toEqual([200, 200, 200]);
  expect(
    await fetchStatus(visitor, redeemAdminLink, { body: { ...body, token: otherToken } }),
  ).toBe(400);
  expect(
    await work.queryRows(site, 'select module from releases group by 1 having count(*) > 1'),
  ).toEqual([]);
});

test('each code is mailed once, and works at another process', async () => {
  const signUps = await Promise.all(
    [...portals, ...portals].map(() => work.requestSignUpCode(visitor)),
  );
  for (const { email, authId } of signUps) {
    const otp = await work.waitForCode(site, email);
    await visitor.call(finishSignUp, { body: { authId, otp } });
  }
  await eventually(async () => expect(await work.queryRows(site, 'table unsent_mail')).toEqual([]));
  for (const { email } of signUps) expect(await readMailbox(site.mailbox, email)).toHaveLength(1);
});

test('wrong passwords are counted across the processes', async () => {
  const body = { username: 'nobody@example.org', password: 'Wrong@guess1' };
  const statuses = [];
  for (let tries = 0; tries < 11; tries++)
    statuses.push(await fetchStatus(visitor, logIn, { body }));
  expect(statuses.indexOf(429)).toBe(8);
  expect(statuses.slice(8)).toEqual([429, 429, 429]);
});

test('an upload resumes at another process, even while a dropped request is still open', async () => {
  const pdf = await work.createLargePdf(12 * MB);
  const upload = await work.beginUpload(admin, pdf);
  expect((await upload.send(0, MB)).status).toBe(204);
  // The client has abandoned this request, but the process serving it does not know yet.
  const stale = upload.sendSlowly(MB, 10 * MB);
  await eventually(async () =>
    expect(await upload.readStoredSize(site)).toBeGreaterThan(9 * MB - 1),
  );
  expect((await upload.send(await upload.offset(), 11 * MB)).status).toBe(204);
  stale.finish();
  expect(await stale.status).toBe(204);
  expect(await upload.offset()).toBe(pdf.length);

  await work.expectPdf(admin, await work.publishPdf(admin, upload.reference), pdf);
  await eventually(async () => expect(await work.queryRows(site, 'table uploads')).toEqual([]));
});

test('every process redirects to the same S3 URL, which fails without its signature', async () => {
  const pdf = await work.createLargePdf(1000);
  const { pathname, search } = new URL(
    await work.loadPdfUrl(admin, await work.publishPdf(admin, pdf)),
  );
  const responses = await Promise.all(
    portals.map(({ url }) => fetch(url + pathname + search, { redirect: 'manual' })),
  );
  const [direct, ...others] = responses.map(({ headers }) => headers.get('location'));
  expect(responses.map(({ status }) => status)).toEqual([302, 302, 302]);
  expect(others).toEqual([direct, direct]);
  expect(new URL(direct).origin).toBe(site.environment.S3_ENDPOINT);

  const part = await fetch(direct, { headers: { range: 'bytes=0-4' } });
  expect([part.status, part.headers.get('content-type'), await part.text()]).toEqual([
    206,
    'application/pdf',
    '%PDF-',
  ]);
  expect((await fetch(direct.split('?')[0])).status).toBe(403);
});

test('a module published at one process is served immediately by the others', async () => {
  const [dist, name, entry] = [await createTempFolder(), 'mfe-notes', 'entry.1.js'];
  const script = 'window.notes = 1;';
  const built = JSON.parse(await readFile(join(root, 'mfe-queries/dist/manifest.json'), 'utf8'));
  const manifest = {
    ...built,
    name,
    container: getContainerName(name, built.version),
    entry,
    routes: [{ path: '/notes', audience: ['vet'] }],
    links: [],
    dialogs: [],
    extensions: [],
    sourceMaps: {},
    files: { [entry]: `sha384-${createHash('sha384').update(script).digest('base64')}` },
  };
  await writeFile(join(dist, 'manifest.json'), JSON.stringify(manifest));
  await writeFile(join(dist, entry), script);
  for (const { url } of portals) expect(String(await fetchBytes(url))).not.toContain(name);

  const portalEnv = { VETPORTAL_URL: portals[0].url, VETPORTAL_TOKEN: admin.token };
  await runCommand(site, ['module', 'publish', dist], portalEnv);
  for (const { url } of portals) {
    expect(String(await fetchBytes(url))).toContain(name);
    expect(String(await fetchBytes(url + getAssetUrl(name, entry)))).toBe(script);
  }
});

test('a process configured with different storage says so, and does not start', async () => {
  await expect(runCommand(site, ['serve'], { S3_BUCKET: '' })).rejects.toThrow(
    "This database's files are not in DATA_DIR.",
  );
  await expect(runCommand(site, ['serve'], { AWS_SECRET_ACCESS_KEY: 'wrong' })).rejects.toThrow(
    /vetportal: Cannot use the bucket at S3_BUCKET: .*signature.*\n$/,
  );
});

/** Copies this release and adds one migration. Returns the command that starts the copy. */
async function createNextRelease(statement) {
  const { folder, command } = await copyRelease();
  const journalPath = join(folder, 'server/migrations/meta/_journal.json');
  const journal = JSON.parse(await readFile(journalPath, 'utf8'));
  journal.entries.push({ tag: 'next', when: journal.entries.at(-1).when + 1 });
  await writeFile(journalPath, JSON.stringify(journal));
  await writeFile(join(folder, 'server/migrations/next.sql'), statement);
  return command;
}

test('the next release migrates while this one serves, and blocks no write while it waits for a lock', async () => {
  const next = await createSiteProcess(
    site,
    {},
    await createNextRelease('alter table categories add note text'),
  );
  const lockingClient = await work.connectToDatabase(site);
  await lockingClient.query('begin; select from categories');
  const writing = work.startWriting(admin, { pauseMs: 200 });

  const starting = next.start(['serve']);
  await eventually(async () => {
    const waitingLocksSql =
      "select from pg_locks where not granted and relation = 'categories'::regclass";
    expect(await work.queryRows(site, waitingLocksSql)).not.toEqual([]);
  });
  await writing.waitForWrites();
  await lockingClient.end();
  await starting;
  await writing.waitForWrites();
  await writing.stop();

  expect(writing.failures).toEqual([]);
  expect(await writing.findLostWrites(createHttpClient(next, admin.token))).toEqual([]);
  expect(await work.queryRows(site, 'select distinct note from categories')).toEqual([
    { note: null },
  ]);
  // The older release can still start, which is how an upgrade is undone.
  await portals[0].stop();
  await portals[0].start(['serve']);
  expect(
    await fetchStatus(createHttpClient(portals[0], admin.token), listCategories, { body: {} }),
  ).toBe(200);
});
