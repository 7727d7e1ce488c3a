// Runs the server's tests on a throw-away PostgreSQL server. Arguments go to Jest.
import { existsSync, readdirSync } from 'node:fs';
import { chown, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { installSystemPackages } from './debian';
import { freePort, main, run } from './run';

const debianFolder = '/usr/lib/postgresql';

/** The folder of PostgreSQL's server programs, which Debian keeps off the PATH. */
function findPrograms(): string | undefined {
  const versions = existsSync(debianFolder) ? readdirSync(debianFolder) : [];
  const folders = [
    ...(process.env.PATH ?? '').split(':'),
    ...versions.map((each) => join(debianFolder, each, 'bin')),
  ];
  return folders.find((folder) => existsSync(join(folder, 'initdb')));
}

/** PostgreSQL refuses to run as root. */
async function serverUser(): Promise<{ uid?: number; gid?: number }> {
  if (process.getuid?.() !== 0) return {};
  const idOf = async (flag: string) => Number(await run('id', [flag, 'nobody'], { quiet: true }));
  return { uid: await idOf('-u'), gid: await idOf('-g') };
}

await main(async () => {
  if (!findPrograms()) await installSystemPackages('PostgreSQL', ['postgresql']);
  const [user, port] = [await serverUser(), await freePort()];
  const folder = await mkdtemp(join(tmpdir(), 'vetportal-postgres-'));
  await chown(folder, user.uid ?? -1, user.gid ?? -1);
  const postgres = (program: string, ...args: string[]) =>
    run(join(findPrograms() ?? '', program), ['-D', 'data', ...args], {
      ...user,
      cwd: folder,
      quiet: true,
    });

  await postgres('initdb', '--username=postgres', '--auth=trust', '--encoding=UTF8', '--no-sync');
  await postgres('pg_ctl', 'start', '-l', 'log', '-o', `-p ${port} -h 127.0.0.1 -k ${folder} -F`);
  try {
    await run('npm', ['test', '--workspace=server', '--', ...process.argv.slice(2)], {
      env: { ...process.env, TEST_DATABASE_URL: `postgres://postgres@127.0.0.1:${port}/postgres` },
    });
  } finally {
    await postgres('pg_ctl', 'stop', '--mode=immediate');
    await rm(folder, { recursive: true });
  }
});
