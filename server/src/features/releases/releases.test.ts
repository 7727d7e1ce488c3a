import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { brotliCompressSync, brotliDecompressSync, gunzipSync } from 'node:zlib';
import { registrySlot } from '@vetportal/contract/manifest';
import { setUpPortal } from '../../testing/test-portal';
import { integrityOf } from './assets';
import { publishBuiltIn } from './built-in';
import { publish } from './publish';

const portal = setUpPortal();

function build(name, version, files = { [`entry.${version}.js`]: `// ${version}` }, more = {}) {
  const released = Object.entries(files).filter(([file]) => !file.endsWith('.br'));
  const entry = released[0][0];
  const manifest = {
    format: 1,
    kind: 'module',
    name,
    version,
    container: `${name}_${version}`,
    entry,
    routes: [{ path: `/${name}/:id`, audience: ['vet'], preload: [entry] }],
    links: [],
    dialogs: [],
    files: Object.fromEntries(
      released.map(([file, text]) => [file, integrityOf(Buffer.from(text))]),
    ),
    ...more,
  };
  return { manifest, files, read: async (file) => files[file] && Buffer.from(files[file]) };
}
const shell = build(
  'shell',
  '1.0.0',
  { 'index.html': `<head>${registrySlot}</head>` },
  { kind: 'shell' },
);

const release = (...builds) => publish(portal.platform, builds, false);
const get = (url, headers) => portal.app.inject({ url, headers });
async function entryOf(name) {
  const json = /id="registry">(.*?)<\/script>/.exec((await get('/any/page')).body)[1];
  return JSON.parse(json).find(({ live }) => live.name === name);
}

beforeAll(() => release(shell));

test('a release shows in the next page, and the files of the one before stay', async () => {
  await release(build('notes', '1.0.0'));
  await release(build('notes', '1.1.0'));
  expect(await entryOf('notes')).toMatchObject({
    live: { version: '1.1.0' },
    previous: { version: '1.0.0' },
  });

  const old = await get('/assets/notes/entry.1.0.0.js');
  expect(old.body).toBe('// 1.0.0');
  expect(old.headers['cache-control']).toContain('immutable');
});

test("a manifest's text cannot end the script element that carries it", async () => {
  const links = [{ label: '</script><script>alert(1)</script> $& $`' }];
  await release(build('quotes', '1.0.0', undefined, { links }));
  expect((await entryOf('quotes')).live.links).toEqual(links);
});

test('the page preloads what the hinted audience needs at that address', async () => {
  await release(build('hinted', '1.0.0'));
  const preloads = async (url, cookie = '') =>
    (await get(url, { cookie })).body.match(/(?<=<link rel="preload" href=")[^"]+/g);
  expect(await preloads('/hinted/7?tab=x', 'vp_hint=vet.12')).toEqual([
    '/assets/hinted/entry.1.0.0.js',
  ]);
  expect(await preloads('/hinted/7')).toBeNull();
  expect(await preloads('/other', 'vp_hint=vet.12')).toBeNull();
});

test('a script comes in the best compression allowed, even if the build’s own was wrong', async () => {
  await release(
    build('packed', '1.0.0', { 'a.js': 'right', 'a.js.br': brotliCompressSync('wrong') }),
  );
  const bytes = async (accepted) =>
    (await get('/assets/packed/a.js', { 'accept-encoding': accepted })).rawPayload;
  expect(brotliDecompressSync(await bytes('gzip, br')).toString()).toBe('right');
  expect(gunzipSync(await bytes('gzip, br;q=0')).toString()).toBe('right');
  expect((await bytes('identity')).toString()).toBe('right');
});

test.each([
  ['is missing', { 'gone.js': 'sha384-x' }],
  ['does not match its hash', { 'entry.1.0.0.js': 'sha384-x' }],
  ['is not a name inside', { '../shell/main.js': 'sha384-x' }],
])('nothing goes live if a file %s', async (problem, files) => {
  const bad = build('bad', '1.0.0', undefined, { files });
  await expect(release(build('good', '1.0.0'), bad)).rejects.toThrow(problem);
  expect(await entryOf('good')).toBeUndefined();
});

test('a name never stands for other bytes', async () => {
  await release(build('fixed', '1.0.0', { 'a.js': 'one' }));
  await expect(release(build('fixed', '1.0.1', { 'a.js': 'two' }))).rejects.toThrow(
    'other content',
  );
});

test.each([
  '/assets/notes/none.js',
  '/assets/notes/..%2F..%2Fdatabase.lock',
  '/assets/notes/',
  '/favicon.ico',
])('%s is not found, and is not the page', async (url) =>
  expect((await get(url)).statusCode).toBe(404),
);

describe('built-in modules', () => {
  async function install(...builds) {
    const root = await mkdtemp(join(tmpdir(), 'vetportal-install-'));
    for (const { manifest, files } of [shell, ...builds]) {
      const dist = join(root, manifest.name, 'dist');
      await mkdir(dist, { recursive: true });
      const all = { ...files, 'manifest.json': JSON.stringify(manifest) };
      for (const [name, text] of Object.entries(all)) await writeFile(join(dist, name), text);
    }
    await publishBuiltIn(portal.platform, root);
    await rm(root, { recursive: true });
    return (await entryOf(builds[0].manifest.name)).live;
  }

  test('go live again when their content changes, under the same version number', async () => {
    const first = await install(build('own', '1.0.0', { 'a.js': 'one' }));
    expect(first.version).toMatch(/^1\.0\.0\+[\da-f]{8}$/);
    expect(await install(build('own', '1.0.0', { 'a.js': 'one' }))).toEqual(first);
    expect(await install(build('own', '1.0.0', { 'b.js': 'two' }))).toMatchObject({
      entry: 'b.js',
    });
  });

  test("replace a team's release only when they are newer", async () => {
    await release(build('team', '1.5.0'));
    expect((await install(build('team', '1.2.0'))).version).toBe('1.5.0');
    expect((await install(build('team', '2.0.0'))).version).toMatch(/^2\.0\.0\+/);
  });
});
