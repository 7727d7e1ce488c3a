// Shows that the `npm pack` tarball, installed in an empty folder, serves the demo, and that a
// module made by it builds, tests and publishes away from this repository.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdir, mkdtemp, readdir, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { createInterface } from 'node:readline';
import { assetUrl, chooseReleases, type Registry } from '@vetportal/contract/manifest';
import { freePort, main, root, run } from './run';
import { moduleFolders } from './workspaces';

const commandIn = (folder: string) => join(folder, 'portal', 'node_modules', '.bin', 'vetportal');

// Without what `npm run` has added, so that nothing here can lean on the repository's own packages.
const outsideEnvironment = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith('npm_'))),
  PATH: process.env.PATH?.split(delimiter)
    .filter((entry) => !entry.startsWith(root))
    .join(delimiter),
};

async function get(url: URL, init?: RequestInit): Promise<Response> {
  const response = await fetch(url, init);
  assert.equal(response.status, 200, `${url.pathname} answered ${response.status}`);
  return response;
}

async function checkModules(origin: string, expected: string[]): Promise<void> {
  const { entries } = (await (
    await get(new URL('/api/releases/registry/', origin))
  ).json()) as Registry;
  const releases = chooseReleases(entries, 0);
  assert.deepEqual(releases.map(({ name }) => name).sort(), expected.sort());
  await get(new URL('/login', origin));
  for (const { name, entry } of releases) await get(new URL(assetUrl(name, entry), origin));
}

async function logIn(origin: string, printed: string, role: string): Promise<string> {
  const [, email = '', password = ''] =
    new RegExp(`${role} +(\\S+@\\S+) +(\\S+)`).exec(printed) ?? [];
  const body = new FormData();
  body.set('username', email);
  body.set('password', password);
  const login = await get(new URL('/api/login/user_login/', origin), { method: 'POST', body });
  return ((await login.json()) as { id_token: string }).id_token;
}

async function checkNewModule(folder: string, origin: string, token: string): Promise<void> {
  const env = { ...outsideEnvironment, VETPORTAL_URL: origin, VETPORTAL_TOKEN: token };
  const inModule = { cwd: join(folder, 'team', 'mfe-notes'), env, quiet: true };
  await run(commandIn(folder), ['module', 'new', inModule.cwd], { cwd: folder, env, quiet: true });
  await run('npm', ['install'], inModule);
  for (const script of ['typecheck', 'test', 'build']) await run('npm', ['run', script], inModule);
  await run(commandIn(folder), ['module', 'publish', 'dist'], inModule);
}

/** Follows the demo vet to a certificate, which needs the content, the database and the fonts. */
async function checkContent(origin: string, token: string): Promise<void> {
  const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/json' };

  const list = await get(new URL('/api/vetcourses/explore_course_details/', origin), {
    method: 'POST',
    headers,
    body: JSON.stringify({ all_courses: false }),
  });
  const { results } = (await list.json()) as {
    results: { course_id: number; course_completion: number; sas_image_path: string }[];
  };
  const finished = results.find((course) => course.course_completion === 100);
  assert.ok(finished, 'The demo vet has finished no course');
  await get(new URL(finished.sas_image_path, origin));

  const certificate = await get(
    new URL(`/api/vetcourses/certificate/?course_id=${finished.course_id}`, origin),
    { headers },
  );
  const { certificate_url: address } = (await certificate.json()) as { certificate_url: string };
  assert.match(await (await get(new URL(address, origin))).text(), /^%PDF-/);
}

async function checkDemo(folder: string): Promise<void> {
  const port = await freePort();
  const origin = `http://127.0.0.1:${port}`;
  const demo = spawn(commandIn(folder), ['demo'], {
    cwd: folder,
    env: { PATH: outsideEnvironment.PATH, PORT: String(port) },
    stdio: ['ignore', 'pipe', 'inherit'],
    timeout: 900_000,
  });
  const ended = once(demo, 'close');
  try {
    let printed = '';
    for await (const line of createInterface(demo.stdout)) {
      printed += `${line}\n`;
      if (/^ +Vet /.test(line)) break;
    }
    demo.stdout.resume();
    assert.match(printed, /is running at/, 'The installed demo did not start');
    await checkModules(origin, moduleFolders);
    await checkContent(origin, await logIn(origin, printed, 'Vet'));
    console.log('The packed portal installs in an empty folder and serves the demo.');

    await checkNewModule(folder, origin, await logIn(origin, printed, 'Admin'));
    await checkModules(origin, [...moduleFolders, 'mfe-notes']);
    console.log('A new module installs, tests, builds and publishes outside the repository.');
  } finally {
    demo.kill();
    await ended;
  }
}

await main(async () => {
  const folder = await mkdtemp(join(tmpdir(), 'vetportal-package-'));
  try {
    await run('npm', ['pack', '--pack-destination', folder], { quiet: true });
    const tarballs = (await readdir(folder)).map((name) => join(folder, name));
    const cwd = join(folder, 'portal');
    await mkdir(cwd);
    await writeFile(join(cwd, 'package.json'), '{}');
    await run('npm', ['install', ...tarballs], { cwd, env: outsideEnvironment, quiet: true });
    await checkDemo(folder);
  } finally {
    await rm(folder, { recursive: true });
  }
});
