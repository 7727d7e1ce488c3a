// Checks that the portal serves when installed from a git URL in an empty folder; that the `npm
// pack` tarball has the same files; and that a new module builds, tests and publishes outside this
// repository.
import assert from 'node:assert/strict';
import { cp, mkdtemp } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { getAssetUrl, chooseReleases, type Registry } from '@vetportal/contract/manifest';
import {
  createPortalProcess,
  toTestCommand,
} from '@vetportal/test-support/process/portal-process.js';
import { startDemo } from '@vetportal/test-support/process/demo';
import { main, root, run } from '@vetportal/test-support/run';
import { moduleFolders } from '@vetportal/test-support/packages';
import { name, version } from '../package.json';

const getCommandPath = (folder: string) =>
  join(folder, 'portal', 'node_modules', '.bin', 'vetportal');

// Drops what `npm run` adds, so that nothing here can use the repository's own packages.
const outsideEnvironment = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith('npm_'))),
  PATH: process.env.PATH?.split(delimiter)
    .filter((entry) => !entry.startsWith(root))
    .join(delimiter),
  npm_config_prefer_offline: 'true',
  npm_config_audit: 'false',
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
  for (const { name, entry } of releases) await get(new URL(getAssetUrl(name, entry), origin));
}

async function checkNewModule(folder: string, origin: string, token: string): Promise<void> {
  const env = { ...outsideEnvironment, VETPORTAL_URL: origin, VETPORTAL_TOKEN: token };
  const runOptions = { cwd: join(folder, 'team', 'mfe-notes'), env, quiet: true };
  await run(getCommandPath(folder), ['module', 'new', runOptions.cwd], {
    cwd: folder,
    env,
    quiet: true,
  });
  await run('npm', ['install'], runOptions);
  for (const script of ['typecheck', 'test', 'build'])
    await run('npm', ['run', script], runOptions);
  await run('npx', ['--no', 'vetportal', 'module', 'publish', 'dist'], runOptions);
}

/** Downloads the demo vet's certificate, which needs the content, the database and the fonts. */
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
  const { certificate_url: certificateUrl } = (await certificate.json()) as {
    certificate_url: string;
  };
  assert.match(await (await get(new URL(certificateUrl, origin))).text(), /^%PDF-/);
}

/** An empty portal serves its modules, and prints a link that creates the first admin. */
async function checkServe(folder: string): Promise<void> {
  const portal = await createPortalProcess({}, toTestCommand(getCommandPath(folder)));
  try {
    const link = /token=(\S+)\n/;
    const token = link.exec(await portal.start(['serve'], link))?.[1];
    await checkModules(portal.url, moduleFolders);
    await get(new URL('/api/login/redeem_admin_link/', portal.url), {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ token, email: 'admin@example.org', password: 'Herd@health9' }),
    });
  } finally {
    await portal.close();
  }
}

/** Commits the working tree, uncommitted changes included, to a new repository. Returns its URL. */
async function commitWorkingTree(folder: string): Promise<string> {
  const repository = join(folder, 'vet-portal.git');
  const settings = ['user.name=Test', 'user.email=test@example.org', 'commit.gpgsign=false'];
  const git = (...args: string[]) =>
    run(
      'git',
      [
        ...settings.flatMap((each) => ['-c', each]),
        `--git-dir=${repository}`,
        `--work-tree=${root}`,
        ...args,
      ],
      { quiet: true },
    );
  await run('git', ['init', '--bare', repository], { quiet: true });
  await git('add', '--all');
  await git('commit', '--message', 'The working tree');
  return `git+${pathToFileURL(repository).href}`;
}

/**
 * npm clones the repository, installs its build tools there, builds it and installs the result. The
 * clone gets copies of this checkout's node_modules and Lerna cache, so that it need not repeat
 * them. The result's own dependencies are installed afresh.
 */
async function installFromGit(folder: string): Promise<void> {
  await cp(join(root, '.nx'), join(folder, 'nx'), { recursive: true });
  const copyHook = join(root, 'scripts', 'copy-node-modules.cjs');
  const env = {
    ...outsideEnvironment,
    NODE_OPTIONS: `${process.env.NODE_OPTIONS ?? ''} --require ${JSON.stringify(copyHook)}`,
    NX_CACHE_DIRECTORY: join(folder, 'nx', 'cache'),
    NX_WORKSPACE_DATA_DIRECTORY: join(folder, 'nx', 'workspace-data'),
  };
  const url = await commitWorkingTree(folder);
  const args = ['install', '--allow-git=root', '--prefix', join(folder, 'portal'), url];
  await run('npm', args, { cwd: folder, env, quiet: true });
}

async function checkTarball(folder: string): Promise<void> {
  // This checkout is built already, and other tests may be using its output.
  await run('npm', ['pack', '--ignore-scripts', '--pack-destination', folder], { quiet: true });
  await run('tar', ['xzf', `${name}-${version}.tgz`], { cwd: folder });
  const installed = join('portal', 'node_modules', name);
  await run('diff', ['-rq', '--exclude=node_modules', 'package', installed], { cwd: folder });
}

await main(async () => {
  // Leave the repository, or a path that works only from inside it would pass.
  process.chdir(tmpdir());
  const folder = await mkdtemp(join(tmpdir(), 'vetportal-package-'));
  try {
    await installFromGit(folder);
    await using demo = await startDemo(toTestCommand(getCommandPath(folder)));
    await checkModules(demo.url, moduleFolders);
    await checkContent(demo.url, demo.tokens.vet);
    await checkServe(folder);
    console.log('Installed from a git URL, the portal and its demo serve.');
    await checkTarball(folder);
    console.log('The tarball has the same files.');
    await checkNewModule(folder, demo.url, demo.tokens.admin);
    await checkModules(demo.url, [...moduleFolders, 'mfe-notes']);
    console.log('A new module installs, tests, builds and publishes outside the repository.');
  } finally {
    // Several times quicker than Node's `rm`, on 100,000 files.
    await run('rm', ['-rf', folder]);
  }
});
