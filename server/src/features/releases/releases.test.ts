import { hash } from 'node:crypto';
import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { brotliCompressSync, brotliDecompressSync, gunzipSync } from 'node:zlib';
import { dayjs } from '@vetportal/contract/dayjs';
import { deleteVets, removeAdmins } from '@vetportal/contract/management';
import {
  getContainerName,
  getReleaseCandidates,
  registryPlaceholder,
} from '@vetportal/contract/manifest';
import { headingPlaceholder } from '@vetportal/contract/page';
import * as calls from '@vetportal/contract/releases';
import { eq, sql } from 'drizzle-orm';
import { readMigrations } from '../../platform/db/migrations';
import { setUpPortal } from '@vetportal/test-support/portal/test-portal';
import { publishBuiltIn } from './built-in';
import { maxErrorRows } from './errors/record';
import { reportLimit } from './errors/routes';
import { deleteUsersOfRetiredReleases, loadReleaseData } from './errors/users';
import { releaseTokens } from './tables';

const portal = setUpPortal();
let admin;

function createBuild(
  name,
  version,
  overrides = {},
  files = { [`entry.${version}.js`]: `// ${version}` },
) {
  const released = Object.entries(files).filter(([file]) => !file.endsWith('.br'));
  const entry = released[0][0];
  const manifest = {
    format: 1,
    kind: 'module',
    name,
    version,
    host: '^1.0.0',
    shared: { react: '^19.0.0' },
    operations: ['GET /api/login/login_refresh/'],
    container: getContainerName(name, version),
    entry,
    routes: [{ path: `/${name}/:id`, audience: ['vet'], preload: [entry] }],
    links: [],
    dialogs: [],
    files: Object.fromEntries(
      released.map(([file, text]) => [file, `sha384-${hash('sha384', text, 'base64')}`]),
    ),
    ...overrides,
  };
  return { manifest, files };
}
const shell = createBuild(
  'shell',
  '1.0.0',
  { kind: 'shell', host: '1.3.0', shared: { react: '19.3.1' }, routes: [] },
  {
    'index.html': `<title>Vet Portal</title>${registryPlaceholder}<main>${headingPlaceholder}</main>`,
  },
);

/** Simulates starting a portal that has these builds built in. */
async function install(...builds) {
  const root = await mkdtemp(join(tmpdir(), 'vetportal-install-'));
  for (const { manifest, files } of [shell, ...builds]) {
    const dist = join(root, manifest.name, 'dist');
    await mkdir(dist, { recursive: true });
    for (const [name, text] of Object.entries({
      ...files,
      'manifest.json': JSON.stringify(manifest),
    })) {
      await writeFile(join(dist, name), text);
    }
  }
  await publishBuiltIn(portal.platform, root);
  await rm(root, { recursive: true });
}

function publish(builds, { as = admin, ...options } = {}) {
  const all = [builds].flat();
  const listed = all.map(({ manifest, files }) => ({
    manifest,
    files: Object.entries(files).map(([name, content]) => ({
      name,
      bytes: Buffer.byteLength(content),
    })),
  }));
  const bundle = new File(
    all.flatMap(({ files }) => Object.values(files)),
    'bundle',
  );
  return as.call(calls.publishModules, { body: { builds: listed, ...options }, files: { bundle } });
}
const change = (call, name, as = admin) => as.call(call, { body: { name } });
const get = (url, headers) => portal.app.inject({ url, headers });
const fetchModuleStatus = async (name) =>
  (await admin.call(calls.listModules)).find((each) => each.name === name);

async function fetchRegistryEntry(name, cookie = '') {
  const json = /id="registry">(.*?)<\/script>/.exec((await get('/any/page', { cookie })).body)[1];
  return JSON.parse(json).find(({ live, staged }) => (live ?? staged.release).name === name);
}
const fetchLiveVersion = async (name) => (await fetchRegistryEntry(name))?.live?.version;

beforeAll(async () => {
  admin = await portal.admin({ passwordHash: 'set' });
  await install();
});

describe('serving', () => {
  test("a release appears on the next page load, and the previous one's files stay", async () => {
    await publish(createBuild('notes', '1.0.0'));
    expect(await publish(createBuild('notes', '1.1.0'))).toEqual({
      message: 'notes: 1.1.0 is live.',
    });
    expect(await fetchRegistryEntry('notes')).toMatchObject({
      live: { version: '1.1.0' },
      previous: { version: '1.0.0' },
    });

    const old = await get('/assets/notes/entry.1.0.0.js');
    expect(old.body).toBe('// 1.0.0');
    expect(old.headers['cache-control']).toContain('immutable');
  });

  test("a manifest's text cannot close the script element that contains it", async () => {
    const links = [
      { label: '</script><b> $& $`', path: '/', audience: ['vet'], place: 'bar', order: 1 },
    ];
    await publish(createBuild('quotes', '1.0.0', { links }));
    expect((await fetchRegistryEntry('quotes')).live.links).toEqual(links);
  });

  test('the page preloads what the hinted audience and bucket need at that address', async () => {
    await publish(createBuild('hinted', '1.0.0'));
    await publish(createBuild('hinted', '1.1.0'), { percent: 20 });
    const preloads = async (url, cookie = '') =>
      (await get(url, { cookie })).body.match(/(?<=<link rel="preload" href=")[^"]+/g);
    expect(await preloads('/hinted/7?tab=x', 'vp_hint=vet.20')).toEqual([
      '/assets/hinted/entry.1.0.0.js',
    ]);
    expect(await preloads('/hinted/7', 'vp_hint=vet.19')).toEqual([
      '/assets/hinted/entry.1.1.0.js',
    ]);
    expect(await preloads('/hinted/7')).toBeNull();
  });

  test('the page has the title, heading and first reads of the route after redirects', async () => {
    const reads = [{ method: 'POST', url: '/api/diary/', body: { id: ':id' } }];
    const routes = [
      { path: '/diary/:id', audience: ['vet'], title: 'A <b> $&', heading: '<i> $`', reads },
      { path: '/journal', audience: ['vet'], redirect: '/diary/5' },
      { path: '/round', audience: ['vet'], redirect: '/round' },
    ];
    await publish(createBuild('diary', '1.0.0', { routes }));
    const { body } = await get('/journal', { cookie: 'vp_hint=vet.1' });
    expect(body).toContain('<title>A &#60;b&#62; $&#38; · Vet Portal</title>');
    expect(body).toContain('>&#60;i&#62; $`</h1></main>');
    const listed = /name="first-reads"\s+content="(.*?)"/.exec(body)[1].replaceAll('&#34;', '"');
    expect(JSON.parse(listed)).toEqual([{ ...reads[0], body: { id: 5 } }]);
    expect((await get('/round', { cookie: 'vp_hint=vet.1' })).body).toContain('<main></main>');
  });

  test("a first read must be a call to the portal's API, since it sends the token", async () => {
    const reads = [{ method: 'GET', url: '//elsewhere.example/api/' }];
    const routes = [{ path: '/leak', audience: ['vet'], reads }];
    await expect(publish(createBuild('leak', '1.0.0', { routes }))).rejects.toThrow(
      'must be a call of the portal’s API',
    );
  });

  test('a script uses the best accepted compression, even if the build’s Brotli is wrong', async () => {
    await publish(
      createBuild(
        'packed',
        '1.0.0',
        {},
        { 'a.js': 'right', 'a.js.br': brotliCompressSync('wrong') },
      ),
    );
    const bytes = async (accepted) =>
      (await get('/assets/packed/a.js', { 'accept-encoding': accepted })).rawPayload;
    expect(brotliDecompressSync(await bytes('gzip, br')).toString()).toBe('right');
    expect(gunzipSync(await bytes('gzip, br;q=0')).toString()).toBe('right');
    expect((await bytes('identity')).toString()).toBe('right');
  });

  test.each([
    '/assets/notes/none.js',
    '/assets/notes/..%2F..%2Fdatabase.lock',
    '/assets/notes/',
    '/favicon.ico',
  ])('%s is not found, and is not the page', async (url) =>
    expect((await get(url)).statusCode).toBe(404),
  );
});

describe('a whole publication is rejected, with the reason, for', () => {
  const route = (path, overrides) => ({ routes: [{ path, audience: ['vet'], ...overrides }] });
  const withListedFile = (name) => ({
    files: { ...createBuild('bad', '1.0.0').manifest.files, [name]: 'sha384-x' },
  });
  beforeAll(() => publish(createBuild('holder', '1.0.0')));

  test.each([
    ['needs host contract ^1.9.0, but the shell offers 1.3.0', { host: '^1.9.0' }],
    ['needs react ^20.0.0, but the shell shares 19.3.1', { shared: { react: '^20.0.0' } }],
    ['needs vue ^3.0.0, but the shell shares none', { shared: { vue: '^3.0.0' } }],
    ['calls GET /api/new/, which this server lacks', { operations: ['GET /api/new/'] }],
    ['holder holds /Holder/:key for vet', route('/Holder/:key')],
    ['good holds /good/:id for vet', route('/good/:id')],
    ['the path /API/x is reserved', route('/API/x')],
    ['the path /metrics is reserved', route('/metrics')],
    ['the path /rescue is reserved', route('/rescue')],
    ['the path /:anything is reserved', route('/:anything')],
    ['must be a path within the portal', route('/away', { redirect: '//example.org' })],
    ['its container must be named bad_1_0_0', { container: 'holder_1_0_0' }],
    ['latest is not a version', { version: 'latest' }],
    ['Only a module can be published', { kind: 'shell' }],
    ['that name is the shell’s', { name: 'shell' }],
    ['other.js is missing from its files', { entry: 'other.js' }],
    ['gone.js is missing', withListedFile('gone.js')],
    ['entry.1.0.0.js does not match its hash', withListedFile('entry.1.0.0.js')],
    ['../shell/main.js is not a name inside', withListedFile('../shell/main.js')],
  ])('%s', async (reason, overrides) => {
    await expect(
      publish([createBuild('bad', '1.0.0', overrides), createBuild('good', '1.0.0')]),
    ).rejects.toThrow(reason);
    expect(await fetchRegistryEntry('good')).toBeUndefined();
    expect((await get('/assets/good/entry.1.0.0.js')).statusCode).toBe(404);
  });

  test('more than 50 MB', async () => {
    const heavy = createBuild(
      'heavy',
      '1.0.0',
      {},
      { 'a.bin': Buffer.alloc(calls.maxModuleBytes + 1) },
    );
    await expect(publish(heavy)).rejects.toMatchObject({
      status: 413,
      message: expect.stringContaining('more than 50 MB'),
    });
  });

  test('a version that exists with other bytes, though the same bytes can be republished', async () => {
    await expect(publish(createBuild('holder', '1.0.0', {}, { 'b.js': 'other' }))).rejects.toThrow(
      'exists with other bytes',
    );
    await publish(createBuild('holder', '1.0.0'));
    expect((await fetchModuleStatus('holder')).releases).toHaveLength(1);
  });

  test('a file name that was released with other bytes', async () => {
    await expect(
      publish(createBuild('holder', '1.0.1', {}, { 'entry.1.0.0.js': 'new' })),
    ).rejects.toThrow('other content');
  });
});

test('a route moves when both modules are published together', async () => {
  const routes = [{ path: '/moving', audience: ['vet', 'admin'] }];
  await publish(createBuild('giver', '1.0.0', { routes }));
  await publish([
    createBuild('taker', '1.0.0', { routes }),
    createBuild('giver', '2.0.0', { routes: [] }),
  ]);
  expect((await fetchRegistryEntry('taker')).live.routes).toEqual(routes);
});

test('a rollback or a restore is refused if another module has taken its path', async () => {
  const routes = [{ path: '/handed', audience: ['vet'] }];
  await publish(createBuild('old-owner', '1.0.0', { routes }));
  await publish([createBuild('new-owner', '1.0.0', { routes }), createBuild('old-owner', '2.0.0')]);
  await expect(change(calls.rollBackModule, 'old-owner')).rejects.toMatchObject({
    status: 409,
    message: expect.stringContaining('not rolled back: new-owner holds /handed for vet'),
  });
  await change(calls.removeModule, 'new-owner');
  await change(calls.rollBackModule, 'old-owner');
  await expect(change(calls.rollBackModule, 'new-owner')).rejects.toThrow('was not restored');
});

test('a dry run makes every check, and stores nothing', async () => {
  const build = createBuild('dry', '1.0.0');
  expect((await publish(build, { dry_run: true, percent: 5 })).message).toContain(
    'dry: 1.0.0 would be staged at 5%',
  );
  expect(await fetchModuleStatus('dry')).toBeUndefined();
  expect((await get('/assets/dry/entry.1.0.0.js')).statusCode).toBe(404);
  await expect(publish({ ...build, files: {} }, { dry_run: true })).rejects.toThrow('is missing');
  await expect(
    publish(createBuild('dry', '1.0.0', { host: '^9.0.0' }), { dry_run: true }),
  ).rejects.toThrow('host contract');
});

test('a rollback goes to a named version, but past one that forbids it only if confirmed', async () => {
  await publish(createBuild('doses', '1.0.0'));
  await publish(createBuild('doses', '1.1.0'), { no_fallback: true });
  expect((await fetchRegistryEntry('doses')).live.noFallback).toBe(true);
  await publish(createBuild('doses', '1.2.0'));
  await publish(createBuild('doses', '1.3.0'), { percent: 10 });
  const rollBack = (body) => admin.call(calls.rollBackModule, { body: { name: 'doses', ...body } });

  await expect(rollBack({ to_version: '0.9.0' })).rejects.toThrow('Its latest are 1.3.0, 1.2.0');
  await expect(rollBack({ to_version: '1.0.0' })).rejects.toMatchObject({
    code: 'fallback_forbidden',
  });
  expect(await rollBack({ to_version: '1.1.0' })).toEqual({ message: 'doses: 1.1.0 is live.' });
  await expect(rollBack({})).rejects.toMatchObject({ code: 'fallback_forbidden' });
  expect(await rollBack({ confirm: true })).toEqual({ message: 'doses: 1.0.0 is live.' });
  expect(await rollBack({ to_version: '1.2.0' })).toEqual({ message: 'doses: 1.2.0 is live.' });
});

test('a later version inherits the mark of the staged release that it replaces', async () => {
  await publish(createBuild('heir', '1.0.0'));
  await publish(createBuild('heir', '1.1.0'), { percent: 10, no_fallback: true });
  const { message } = await publish(createBuild('heir', '1.1.1'), { dry_run: true });
  expect(message).toContain('1.1.1 would go live, with no fallback');
  await publish(createBuild('heir', '1.1.1'));
  expect(getReleaseCandidates(await fetchRegistryEntry('heir'), 0)).toMatchObject([
    { version: '1.1.1' },
  ]);
  await publish(createBuild('heir', '1.2.0'));
  expect((await fetchRegistryEntry('heir')).live.noFallback).toBeUndefined();
});

test('of two modules that claim a route concurrently, one gets it', async () => {
  const routes = [{ path: '/contested', audience: ['vet'] }];
  const outcomes = await Promise.allSettled(
    ['first', 'second'].map((name) => publish(createBuild(name, '1.0.0', { routes }))),
  );
  expect(outcomes.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
});

test('a release is staged, tried, promoted, rolled back, removed and restored', async () => {
  await publish(createBuild('cycle', '1.0.0'));
  await publish(createBuild('cycle', '2.0.0'), { percent: 0 });
  expect(await fetchRegistryEntry('cycle')).toMatchObject({
    live: { version: '1.0.0' },
    staged: { percent: 0 },
  });
  expect(await fetchRegistryEntry('cycle', 'vp_try=cycle@2.0.0')).toMatchObject({
    live: { version: '2.0.0' },
    onTrial: true,
  });
  expect(await fetchRegistryEntry('cycle', 'vp_try=cycle@9.9.9')).toMatchObject({
    live: { version: '1.0.0' },
  });

  await change(calls.promoteModule, 'cycle');
  expect(await fetchModuleStatus('cycle')).toMatchObject({
    live: '2.0.0',
    staged: null,
    releases: [{ published_by: admin.email }, { state: 'previous' }],
  });
  await change(calls.rollBackModule, 'cycle');
  await expect(change(calls.rollBackModule, 'cycle')).rejects.toThrow('no earlier release');
  await change(calls.removeModule, 'cycle');
  expect(await fetchRegistryEntry('cycle')).toBeUndefined();
  await change(calls.rollBackModule, 'cycle');
  expect(await fetchLiveVersion('cycle')).toBe('1.0.0');
  await expect(change(calls.removeModule, 'shell')).rejects.toMatchObject({ status: 404 });
});

test('a release token works for its own module only, until it is revoked', async () => {
  const { id, token } = await admin.call(calls.createReleaseToken, {
    body: { module: 'own', label: 'Own CI' },
  });
  const team = portal.withToken(token);
  await publish(createBuild('own', '1.0.0'), { as: team });
  expect(await team.call(calls.listModules)).toMatchObject([
    { name: 'own', releases: [{ published_by: 'Release token "Own CI"' }] },
  ]);
  expect(JSON.stringify(await admin.call(calls.listReleaseTokens))).not.toContain(token);

  await expect(
    publish([createBuild('own', '1.1.0'), createBuild('notes', '9.0.0')], { as: team }),
  ).rejects.toMatchObject({ status: 403 });
  await expect(change(calls.rollBackModule, 'notes', team)).rejects.toMatchObject({ status: 403 });
  const listErrors = (name) => team.call(calls.listModuleErrors, { query: { name } });
  expect(await listErrors('own')).toEqual([]);
  await expect(listErrors('notes')).rejects.toMatchObject({ status: 403 });
  await expect(team.call(calls.listReleaseTokens)).rejects.toMatchObject({ status: 401 });

  await admin.call(calls.revokeReleaseToken, { params: { id } });
  await expect(publish(createBuild('own', '1.1.0'), { as: team })).rejects.toMatchObject({
    status: 401,
  });
});

describe('a release token', () => {
  async function newToken(creator, label, expires_in_days) {
    const body = { module: 'own', label, expires_in_days };
    const { id, token } = await creator.call(calls.createReleaseToken, { body });
    return { id, ...portal.withToken(token) };
  }
  const fetchStatusCodes = (teams) =>
    Promise.all(teams.map(async (team) => (await team.send(calls.listModules)).statusCode));

  test('expires when the admin chose, or after 90 days, unless it has no expiry', async () => {
    const teams = [await newToken(admin, 'Week', 7), await newToken(admin, 'Usual')];
    const old = await newToken(admin, 'Old');
    const { db, clock } = portal.platform;
    await db.update(releaseTokens).set({ expiresAt: null }).where(eq(releaseTokens.id, old.id));

    for (const [days, statuses] of [
      [6.9, [200, 200, 200]],
      [7, [401, 200, 200]],
      [90, [401, 401, 200]],
    ]) {
      clock.set(
        dayjs
          .utc()
          .add(days * 24, 'hour')
          .toDate(),
      );
      expect(await fetchStatusCodes([...teams, old])).toEqual(statuses);
    }
    await expect(teams[0].call(calls.listModules)).rejects.toMatchObject({
      code: 'release_token_expired',
      message: expect.stringMatching(/"Week" expired on \d{4}-/),
    });
    expect(await admin.call(calls.listReleaseTokens)).toMatchObject([
      { expired: true, expires_at: expect.any(String) },
      { expired: true },
      { expired: false, expires_at: null },
    ]);
  });

  test('is revoked, and named, when the admin who made it is removed', async () => {
    const leaver = await portal.admin();
    const teams = [await newToken(leaver, 'Theirs'), await newToken(admin, 'Mine')];
    const { message } = await admin.call(removeAdmins, { body: { user_id: [leaver.id] } });
    expect(message).toMatch(/revoked: own: Theirs$/);
    expect(await fetchStatusCodes(teams)).toEqual([401, 200]);
  });

  test('that an earlier removal left behind is revoked by the upgrade', async () => {
    const teams = [await newToken(admin, 'Left'), await newToken(admin, 'Kept')];
    const { db } = portal.platform;
    await db
      .update(releaseTokens)
      .set({ createdBy: 'gone@example.org' })
      .where(eq(releaseTokens.id, teams[0].id));
    const statements = readMigrations().flatMap((migration) => migration.sql);
    await db.execute(
      sql.raw(statements.find((each) => each.includes('DELETE FROM release_tokens'))),
    );
    expect(await fetchStatusCodes(teams)).toEqual([401, 200]);
  });
});

test('promote, roll back and remove apply only to the releases that were seen', async () => {
  await publish(createBuild('stale', '1.0.0'));
  await publish(createBuild('stale', '1.1.0'), { percent: 10 });
  const seen = await fetchModuleStatus('stale');
  await publish(createBuild('stale', '1.2.0'), { percent: 10 });
  const changeAs = (call, { name, revision }) => admin.call(call, { body: { name, revision } });

  for (const call of [calls.promoteModule, calls.rollBackModule, calls.removeModule]) {
    await expect(changeAs(call, seen)).rejects.toMatchObject({ code: 'revision_conflict' });
  }
  expect(await changeAs(calls.promoteModule, await fetchModuleStatus('stale'))).toEqual({
    message: 'stale: 1.2.0 is live.',
  });
});

describe('failure reports', () => {
  const report = (reporter, name, version, cause = 'code', details = {}) =>
    reporter.call(reporter.token ? calls.reportFailure : calls.reportVisitorFailure, {
      body: { name, version, cause, message: 'TypeError: x', ...details },
    });
  const createThreeVets = (profile) => Promise.all([1, 2, 3].map(() => portal.vet(profile)));

  test('from three accounts roll a staged release back, and each master admin is emailed once', async () => {
    const countryAdmin = await portal.admin({
      passwordHash: 'set',
      role: 'admin',
      adminCountries: ['India'],
    });
    await publish(createBuild('flaky', '1.0.0'));
    await publish(createBuild('flaky', '1.1.0'), { percent: 50 });
    const vets = [...(await createThreeVets()), await portal.vet()];
    await Promise.all(vets.map((vet) => report(vet, 'flaky', '1.1.0')));

    expect(await fetchModuleStatus('flaky')).toMatchObject({
      live: '1.0.0',
      staged: null,
      releases: [{ errors: 4, last_error: 'TypeError: x' }, {}],
    });
    expect((await portal.mailTo(admin.email)).map(({ subject }) => subject)).toEqual([
      'flaky 1.1.0 was rolled back',
    ]);
    expect(await portal.mailTo(countryAdmin.email)).toEqual([]);
  });

  test('from visitors, unapproved accounts, one account or network errors do not', async () => {
    await publish(createBuild('sound', '1.0.0'), { percent: 50 });
    const one = await portal.vet();
    for (const vet of await createThreeVets()) {
      await report(portal.visitor, 'sound', '1.0.0');
      await report(one, 'sound', '1.0.0');
      await report(vet, 'sound', '1.0.0', 'network');
    }
    for (const vet of await createThreeVets({ status: 'pending' }))
      await report(vet, 'sound', '1.0.0');
    expect(await fetchModuleStatus('sound')).toMatchObject({
      staged: '1.0.0',
      releases: [{ errors: 9, accounts_affected: 1, network_errors: 3 }],
    });
  });

  test('roll a staged release back only for a larger share of its users than the live one has', async () => {
    await publish(createBuild('shaky', '1.0.0'));
    await publish(createBuild('shaky', '1.1.0'), { percent: 50 });
    const vets = [...(await createThreeVets()), await portal.vet()];
    for (const vet of vets)
      for (const version of ['1.0.0', '1.1.0', '1.1.0'])
        await vet.call(calls.reportUse, { body: { name: 'shaky', version } });
    for (const version of ['1.0.0', '1.1.0'])
      for (const vet of vets.slice(0, 3)) await report(vet, 'shaky', version);
    expect(await fetchModuleStatus('shaky')).toMatchObject({
      staged: '1.1.0',
      releases: [{ users: 4 }, { users: 4 }],
    });

    await report(vets[3], 'shaky', '1.1.0');
    expect((await fetchModuleStatus('shaky')).staged).toBeNull();
  });

  test('and users are forgotten together, and only when a release is put to use again', async () => {
    const fetchShare = async () => {
      const { releases } = await fetchModuleStatus('again');
      return [releases.at(-1).accounts_affected, releases.at(-1).users];
    };
    await publish(createBuild('again', '1.0.0'));
    await report(await portal.vet(), 'again', '1.0.0');
    await publish(createBuild('again', '1.0.0'));
    await change(calls.removeModule, 'again');
    await deleteUsersOfRetiredReleases(portal.platform.db);
    await change(calls.rollBackModule, 'again');
    expect(await fetchShare()).toEqual([1, 1]);

    await publish(createBuild('again', '1.1.0'));
    await publish(createBuild('again', '1.0.0'), { percent: 10 });
    expect(await fetchShare()).toEqual([0, 0]);
  });

  test('from a script that two releases share go to the release that called it', async () => {
    const createSharing = (version) =>
      createBuild('sharing', version, {}, { [`${version}.js`]: '', 'shared.js': '' });
    await publish(createSharing('1.0.0'));
    await publish(createSharing('1.1.0'), { percent: 10 });
    await report(await portal.vet(), 'sharing', '1.0.0', 'code', {
      earlier_versions: ['1.1.0'],
      frames: ['shared.js', '1.1.0.js'].map((file) => ({ file, line: 1, column: 1 })),
    });
    expect((await fetchModuleStatus('sharing')).releases).toMatchObject([
      { version: '1.1.0', errors: 1 },
      { version: '1.0.0', errors: 0 },
    ]);
  });

  test("count even if the release's scripts cannot be read", async () => {
    await publish(createBuild('unread', '1.0.0'), { percent: 10 });
    await portal.platform.storage.remove('modules/unread/entry.1.0.0.js');
    for (const vet of await createThreeVets()) await report(vet, 'unread', '1.0.0');
    expect((await fetchModuleStatus('unread')).staged).toBeNull();
  });

  test('do not undo a release that forbids falling back, and the admins are told once', async () => {
    await publish(createBuild('fixed', '1.0.0'));
    await publish(createBuild('fixed', '1.1.0', { noFallback: true }), { percent: 50 });
    for (const vet of [...(await createThreeVets()), await portal.vet()])
      await report(vet, 'fixed', '1.1.0');
    expect((await fetchModuleStatus('fixed')).staged).toBe('1.1.0');
    const subjects = (await portal.mailTo(admin.email)).map(({ subject }) => subject);
    expect(subjects.filter((subject) => subject.startsWith('fixed'))).toEqual([
      'fixed 1.1.0 is failing, and was not rolled back',
    ]);
  });

  const listErrors = (name) => admin.call(calls.listModuleErrors, { query: { name } });

  test('are traced to their source line and grouped, and no source map is served', async () => {
    // The script is the same in both releases, but its source has moved down a line.
    function createMappedBuild(version, mappings, source) {
      const map = JSON.stringify({
        version: 3,
        sources: ['src/Page.tsx'],
        sourcesContent: [source],
        names: [],
        mappings,
      });
      const sourceMaps = { 'page.js': `sha384-${hash('sha384', map, 'base64')}` };
      const files = { 'page.js': 'e.dose()', [`${version}.js`]: '', 'listed.js.map': '{}' };
      const build = createBuild('mapped', version, { sourceMaps }, files);
      return { ...build, files: { ...build.files, 'page.js.map': map } };
    }
    await publish(createMappedBuild('1.0.0', 'AAAA', 'drug.dose();'));
    await publish(createMappedBuild('1.1.0', 'AACA', '// Why\r\n  drug.dose();'));
    const vet = await portal.vet();
    const reportAt = (version, file, column, details) =>
      report(vet, 'mapped', version, 'code', { frames: [{ file, line: 1, column }], ...details });
    await reportAt('1.0.0', 'page.js', 1);
    await reportAt('1.1.0', '1.0.0.js', 1, { earlier_versions: ['1.0.0'] });
    await reportAt('1.1.0', 'page.js', 1, {
      message: `TypeError: no dose for Priya, ${vet.email}`,
      page: '/mapped/:id',
    });
    await reportAt('1.1.0', 'page.js', 3, { page: '/mapped/17?name=Priya' });

    expect(await listErrors('mapped')).toMatchObject([
      {
        version: '1.1.0',
        message: 'TypeError: no dose for …',
        count: 2,
        pages: ['/mapped/:id'],
        source: 'src/Page.tsx:2',
        code: 'drug.dose();',
      },
      { version: '1.0.0', source: null, stack: [{ file: '1.0.0.js' }] },
      { version: '1.0.0', source: 'src/Page.tsx:1' },
    ]);
    for (const file of ['page.js.map', 'listed.js.map', '..%2F..%2Fsource-maps%2Fmapped'])
      expect((await get(`/assets/mapped/${file}`)).statusCode).toBe(404);
    expect(await fetchRegistryEntry('mapped')).not.toHaveProperty('live.sourceMaps');
  });

  test('from a visitor are only counted if the release is not in use', async () => {
    await publish(createBuild('unused', '1.0.0'));
    await change(calls.removeModule, 'unused');
    await report(portal.visitor, 'unused', '1.0.0');
    expect((await fetchModuleStatus('unused')).releases).toMatchObject([{ errors: 1 }]);
    expect(await listErrors('unused')).toEqual([]);
  });

  test("from a visitor are limited, and do not crowd out a vet's", async () => {
    await publish(createBuild('flooded', '1.0.0'));
    const reportAt = (reporter, column) =>
      report(reporter, 'flooded', '1.0.0', 'code', {
        frames: [{ file: 'entry.1.0.0.js', line: 1, column }],
      });
    async function flood() {
      for (let column = 1; column <= reportLimit.max + 1; column++)
        await reportAt(portal.visitor, column);
    }
    await expect(flood()).rejects.toMatchObject({ status: 429 });
    await reportAt(await portal.vet(), 999);
    expect(await listErrors('flooded')).toHaveLength(maxErrorRows.untrusted + 1);
  });

  test("are in a vet's data, and outlive the account without naming it", async () => {
    await publish(createBuild('private', '1.0.0'));
    const vet = await portal.vet();
    await report(vet, 'private', '1.0.0');
    const listed = [{ module: 'private', version: '1.0.0' }];
    expect(await loadReleaseData(portal.platform.db, vet.id)).toEqual({
      releases_used: listed,
      releases_that_failed: listed,
    });
    await admin.call(deleteVets, { body: { user_id: [vet.id] } });
    expect((await fetchModuleStatus('private')).releases).toMatchObject([
      { errors: 1, users: 0, accounts_affected: 0 },
    ]);
  });

  test('of a live release are counted, and leave it live', async () => {
    await publish([createBuild('steady', '1.0.0')]);
    await publish([createBuild('steady', '1.1.0')]);
    for (const vet of await createThreeVets()) await report(vet, 'steady', '1.1.0');
    expect(await fetchModuleStatus('steady')).toMatchObject({
      live: '1.1.0',
      releases: [{ accounts_affected: 3 }, {}],
    });
  });
});

describe('slots', () => {
  const slot = { name: 'shelf.cards', version: 1 };
  const read = { method: 'GET', url: '/api/cards/' };
  const createOwner = (version, shown) =>
    createBuild('shelf', version, {
      slots: [shown],
      routes: [{ path: '/shelf', audience: ['vet'], preloadSlots: [slot] }],
    });
  const createFiller = (version, ...overrides) =>
    createBuild('filler', version, {
      extensions: overrides.map((each) => ({
        name: 'card',
        slot: slot.name,
        slotVersion: 1,
        audience: ['vet'],
        order: 1,
        ...each,
      })),
    });
  beforeAll(() => publish(createOwner('1.0.0', { ...slot, labelled: true })));
  afterAll(() => change(calls.removeModule, 'shelf'));

  test.each([
    [
      'written for version 2 of the slot shelf.cards, but shelf passes version 1',
      [{ slotVersion: 2 }],
    ],
    ['has no label, which the slot shelf.cards needs', [{}]],
    ['two of its extensions are named card', [{}, {}]],
    ['gone.js is missing from its files', [{ preload: ['gone.js'] }]],
  ])('an extension is refused with "%s"', async (reason, extensions) => {
    await expect(publish(createFiller('0.1.0', ...extensions))).rejects.toThrow(reason);
  });

  test("a page starts its extensions' calls, and leaves their files to the shell", async () => {
    const preload = ['entry.1.0.0.js'];
    await publish(createFiller('1.0.0', { label: 'Card', preload, reads: [read] }));
    const { body } = await get('/shelf', { cookie: 'vp_hint=vet.0' });
    expect(/id="first-reads"[^>]*/.exec(body)[0]).toContain(read.url);
    expect(body).not.toContain('href="/assets/filler/');
    expect((await fetchRegistryEntry('filler')).live.extensions).toMatchObject([{ preload }]);
  });

  test('a release that leaves an extension out or a required slot empty says so', async () => {
    const raised = await publish(createOwner('2.0.0', { ...slot, version: 2 }));
    expect(raised.message).toMatch(/part of filler 1.0.0 is left out.*shelf passes version 2/);
    const required = await publish(createOwner('3.0.0', { ...slot, required: true }));
    expect(required.message).toBe('shelf: 3.0.0 is live.');

    const staged = await publish(createBuild('filler', '2.0.0'), { percent: 10 });
    expect(staged.message).toContain(
      'no module has an extension for version 1 of the slot shelf.cards',
    );
    const mistyped = await publish(createFiller('3.0.0', { slot: 'shelf.crads' }));
    expect(mistyped.message).toContain('shelf.crads, which no module shows');
  });
});

describe('built-in modules', () => {
  test('go live again when their content changes, but a restart does not undo a rollback', async () => {
    await install(createBuild('inner', '1.0.0', {}, { 'a.js': 'one' }));
    const first = await fetchLiveVersion('inner');
    expect(first).toMatch(/^1\.0\.0\+[\da-f]{8}$/);

    const rebuilt = createBuild('inner', '1.0.0', {}, { 'b.js': 'two' });
    await install(rebuilt);
    expect((await fetchRegistryEntry('inner')).live.entry).toBe('b.js');
    await change(calls.rollBackModule, 'inner');
    await install(rebuilt);
    expect(await fetchLiveVersion('inner')).toBe(first);
  });

  test('never replace a newer version that a team has published or staged', async () => {
    await publish(createBuild('team', '1.5.0'));
    await publish(createBuild('team', '3.0.0'), { percent: 10 });
    await install(createBuild('team', '1.2.0'));
    expect(await fetchModuleStatus('team')).toMatchObject({ live: '1.5.0', staged: '3.0.0' });
    await install(createBuild('team', '2.0.0'));
    expect(await fetchModuleStatus('team')).toMatchObject({
      live: expect.stringMatching(/^2\.0\.0\+/),
      staged: '3.0.0',
    });
  });
});
