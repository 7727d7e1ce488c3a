// Shows that the `npm pack` tarball, installed in an empty folder, serves the demo.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, readdir, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { assetUrl, type RegistryEntry } from '@vetportal/contract/manifest';
import { freePort, main, run } from './run';
import { workspaces } from './workspaces';

async function get(url: URL, init?: RequestInit): Promise<Response> {
  const response = await fetch(url, init);
  assert.equal(response.status, 200, `${url.pathname} answered ${response.status}`);
  return response;
}

async function checkModules(origin: string): Promise<void> {
  const page = await (await get(new URL('/login', origin))).text();
  const registry = JSON.parse(
    /id="registry">(.*?)<\/script>/.exec(page)?.[1] ?? '[]',
  ) as RegistryEntry[];
  const modules = workspaces
    .map(({ folder }) => folder)
    .filter((folder) => folder.startsWith('mfe-'));
  assert.deepEqual(registry.map(({ live }) => live.name).sort(), modules.sort());
  for (const { live } of registry) await get(new URL(assetUrl(live.name, live.entry), origin));
}

/** Follows the demo vet to a certificate, which needs the content, the database and the fonts. */
async function checkContent(origin: string, email: string, password: string): Promise<void> {
  const form = new FormData();
  form.set('username', email);
  form.set('password', password);
  const login = await get(new URL('/api/login/user_login/', origin), {
    method: 'POST',
    body: form,
  });
  const { id_token: token } = (await login.json()) as { id_token: string };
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
  const demo = spawn(join(folder, 'node_modules', '.bin', 'vetportal'), ['demo'], {
    cwd: folder,
    env: { PATH: process.env.PATH, PORT: String(port) },
    stdio: ['ignore', 'pipe', 'inherit'],
    timeout: 300_000,
  });
  const ended = once(demo, 'close');
  try {
    for await (const line of createInterface(demo.stdout)) {
      const [, email, password] = /^\s+Vet\s+(\S+)\s+(\S+)$/.exec(line) ?? [];
      if (!email || !password) continue;
      await checkModules(`http://127.0.0.1:${port}`);
      await checkContent(`http://127.0.0.1:${port}`, email, password);
      return;
    }
    assert.fail('The installed demo ended without printing its logins');
  } finally {
    demo.stdout.resume();
    demo.kill();
    await ended;
  }
}

await main(async () => {
  const folder = await mkdtemp(join(tmpdir(), 'vetportal-package-'));
  try {
    await run('npm', ['pack', '--pack-destination', folder], { quiet: true });
    const tarballs = (await readdir(folder)).map((name) => `./${name}`);
    await writeFile(join(folder, 'package.json'), '{}');
    await run('npm', ['install', '--prefix', folder, ...tarballs], { cwd: folder, quiet: true });
    await checkDemo(folder);
    console.log('The packed portal installs in an empty folder and serves the demo.');
  } finally {
    await rm(folder, { recursive: true });
  }
});
