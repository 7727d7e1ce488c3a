import { createHash } from 'node:crypto';
import { cp, mkdir, mkdtemp, readdir, readFile, rm, symlink, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { listCategories } from '@vetportal/contract/categories';
import { finishSignUp, logIn, redeemAdminLink } from '@vetportal/contract/credentials';
import { MB } from '@vetportal/contract/limits';
import { assetUrl, containerName } from '@vetportal/contract/manifest';
import { root } from '@vetportal/test-support/run';
import { eventually } from '@vetportal/test-support/eventually';
import { mailIn } from '@vetportal/test-support/portal/sites';
import {
  atEnd,
  bytesAt,
  clientOf,
  command,
  newSite,
  processFor,
  statusOf,
} from '@vetportal/test-support/process/system-portals.js';
import * as work from '@vetportal/test-support/process/system-workload.js';

let site, portals, admin, visitor;

async function scratchFolder() {
  const folder = await mkdtemp(join(tmpdir(), 'vetportal-system-'));
  atEnd(() => rm(folder, { recursive: true }));
  return folder;
}

test("three processes start together on an empty database, and one's admin link works at another", async () => {
  site = await newSite();
  portals = await Promise.all([1, 2, 3].map(() => processFor(site)));
  const printed = await Promise.all(portals.map((each) => each.start(['serve'], /token=\S+\n/)));
  const body = { email: 'first@example.org', password: work.password };
  const [token, otherToken] = printed.map((text) => /token=(\S+)/.exec(text)[1]);
  visitor = clientOf(portals);

  const { id_token } = await clientOf(portals[2]).call(redeemAdminLink, {
    body: { ...body, token },
  });
  admin = clientOf(portals, id_token);
  const statuses = portals.map(() => statusOf(admin, listCategories, { body: {} }));
  expect(await Promise.all(statuses)).toEqual([200, 200, 200]);
  expect(await statusOf(visitor, redeemAdminLink, { body: { ...body, token: otherToken } })).toBe(
    400,
  );
  expect(
    await work.rowsOf(site, 'select module from releases group by 1 having count(*) > 1'),
  ).toEqual([]);
});

test('each code is mailed once, and works at another process', async () => {
  const asked = await Promise.all([...portals, ...portals].map(() => work.askForCode(visitor)));
  for (const { email, authId } of asked) {
    const otp = await work.codeFor(site, email);
    await visitor.call(finishSignUp, { body: { authId, otp } });
  }
  await eventually(async () => expect(await work.rowsOf(site, 'table unsent_mail')).toEqual([]));
  for (const { email } of asked) expect(await mailIn(site.mailbox, email)).toHaveLength(1);
});

test('wrong passwords are counted across the processes', async () => {
  const body = { username: 'nobody@example.org', password: 'Wrong@guess1' };
  const statuses = [];
  for (let tries = 0; tries < 11; tries++) statuses.push(await statusOf(visitor, logIn, { body }));
  expect(statuses.indexOf(429)).toBe(8);
  expect(statuses.slice(8)).toEqual([429, 429, 429]);
});

test('an upload resumes at another process, even while a dropped request is still open', async () => {
  const pdf = await work.largePdf(12 * MB);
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
  await eventually(async () => expect(await work.rowsOf(site, 'table uploads')).toEqual([]));
});

test('every process redirects to the same S3 URL, which fails without its signature', async () => {
  const pdf = await work.largePdf(1000);
  const { pathname, search } = new URL(
    await work.pdfAddress(admin, await work.publishPdf(admin, pdf)),
  );
  const answers = await Promise.all(
    portals.map(({ url }) => fetch(url + pathname + search, { redirect: 'manual' })),
  );
  const [direct, ...others] = answers.map(({ headers }) => headers.get('location'));
  expect(answers.map(({ status }) => status)).toEqual([302, 302, 302]);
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
  const [dist, name, entry] = [await scratchFolder(), 'mfe-notes', 'entry.1.js'];
  const script = 'window.notes = 1;';
  const built = JSON.parse(await readFile(join(root, 'mfe-queries/dist/manifest.json'), 'utf8'));
  const manifest = {
    ...built,
    name,
    container: containerName(name, built.version),
    entry,
    routes: [{ path: '/notes', audience: ['vet'] }],
    links: [],
    dialogs: [],
    files: { [entry]: `sha384-${createHash('sha384').update(script).digest('base64')}` },
  };
  await writeFile(join(dist, 'manifest.json'), JSON.stringify(manifest));
  await writeFile(join(dist, entry), script);
  for (const { url } of portals) expect(String(await bytesAt(url))).not.toContain(name);

  const reach = { VETPORTAL_URL: portals[0].url, VETPORTAL_TOKEN: admin.token };
  await command(site, ['module', 'publish', dist], reach);
  for (const { url } of portals) {
    expect(String(await bytesAt(url))).toContain(name);
    expect(String(await bytesAt(url + assetUrl(name, entry)))).toBe(script);
  }
});

test('a process configured with different storage says so, and does not start', async () => {
  await expect(command(site, ['serve'], { S3_BUCKET: '' })).rejects.toThrow(
    "This database's files are not in DATA_DIR.",
  );
  await expect(command(site, ['serve'], { AWS_SECRET_ACCESS_KEY: 'wrong' })).rejects.toThrow(
    /vetportal: Cannot use the bucket at S3_BUCKET: .*signature.*\n$/,
  );
});

/** Copies this release and adds one migration. Returns the command that starts the copy. */
async function nextRelease(statement) {
  const folder = await scratchFolder();
  await mkdir(join(folder, 'server'));
  for (const name of await readdir(root)) {
    if (name !== 'server') await symlink(join(root, name), join(folder, name));
  }
  for (const part of ['server/dist', 'server/migrations']) {
    await cp(join(root, part), join(folder, part), { recursive: true });
  }
  const journalPath = join(folder, 'server/migrations/meta/_journal.json');
  const journal = JSON.parse(await readFile(journalPath, 'utf8'));
  journal.entries.push({ tag: 'next', when: journal.entries.at(-1).when + 1 });
  await writeFile(journalPath, JSON.stringify(journal));
  await writeFile(join(folder, 'server/migrations/next.sql'), statement);
  return [process.execPath, join(folder, 'server/dist/cli.js')];
}

test('the next release migrates while this one serves, and blocks no write while it waits for a lock', async () => {
  const next = await processFor(
    site,
    {},
    await nextRelease('alter table categories add note text'),
  );
  const report = await work.connectTo(site);
  await report.query('begin; select from categories');
  const writing = work.keepWriting(admin);

  const starting = next.start(['serve']);
  await eventually(async () => {
    const waiting = "select from pg_locks where not granted and relation = 'categories'::regclass";
    expect(await work.rowsOf(site, waiting)).not.toEqual([]);
  });
  await writing.waitForWrites();
  await report.end();
  await starting;
  await writing.waitForWrites();
  await writing.stop();

  expect(writing.failures).toEqual([]);
  expect(await writing.findLostWrites(clientOf(next, admin.token))).toEqual([]);
  expect(await work.rowsOf(site, 'select distinct note from categories')).toEqual([{ note: null }]);
  // The older release can still start, which is how an upgrade is undone.
  await portals[0].stop();
  await portals[0].start(['serve']);
  expect(await statusOf(clientOf(portals[0], admin.token), listCategories, { body: {} })).toBe(200);
});
