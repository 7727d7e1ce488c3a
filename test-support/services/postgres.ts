import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { chown, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { installSystemPackages } from './debian';
import { freePort } from '../ports.js';
import { findProgram, run } from '../run';
import type { Service } from './service';

const debianFolder = '/usr/lib/postgresql';

/** For a server that no test stops, and whose data is then thrown away. */
export const throwAwaySettings = [
  'fsync=off',
  'full_page_writes=off',
  'wal_level=minimal',
  'max_wal_senders=0',
  'autovacuum=off',
];

/** The folder of PostgreSQL's server programs, which Debian keeps off the PATH. */
function findBinFolder(): string | undefined {
  const versions = existsSync(debianFolder) ? readdirSync(debianFolder) : [];
  const folders = versions.map((each) => join(debianFolder, each, 'bin'));
  const initdb = findProgram('initdb', folders);
  return initdb && dirname(initdb);
}

export async function installPostgres(): Promise<void> {
  if (!findBinFolder()) await installSystemPackages('PostgreSQL', ['postgresql']);
}

/** PostgreSQL and PgBouncer refuse to run as root. */
export async function getServerUser(): Promise<{ uid?: number; gid?: number }> {
  if (process.getuid?.() !== 0) return {};
  const readNobodyId = async (flag: string) =>
    Number(await run('id', [flag, 'nobody'], { quiet: true }));
  return { uid: await readNobodyId('-u'), gid: await readNobodyId('-g') };
}

/**
 * Starts a throw-away server, whose URL connects as the superuser. `settings` are lines of
 * postgresql.conf, such as `fsync=off`.
 */
export async function startPostgres(settings: string[] = []): Promise<Service> {
  await installPostgres();
  const [user, port] = [await getServerUser(), await freePort()];
  const folder = await mkdtemp(join(tmpdir(), 'vetportal-postgres-'));
  await chown(folder, user.uid ?? -1, user.gid ?? -1);
  const runProgram = async (program: string, ...args: string[]) => {
    const options = { ...user, cwd: folder, quiet: true };
    await run(join(findBinFolder() ?? '', program), ['-D', 'data', ...args], options);
  };
  const flags = [`-p ${port} -h 127.0.0.1 -k ${folder}`, ...settings.map((each) => `-c ${each}`)];
  const resume = () => runProgram('pg_ctl', 'start', '-l', 'log', '-o', flags.join(' '));
  const halt = () => runProgram('pg_ctl', 'stop', '--mode=immediate');

  await runProgram('initdb', '--username=postgres', '--auth=trust', '--encoding=UTF8', '--no-sync');
  const pidFile = join(folder, 'data', 'postmaster.pid');
  // The server is not a child of this process, so it would outlive an interrupted run.
  const kill = () => {
    if (existsSync(pidFile)) process.kill(parseInt(readFileSync(pidFile, 'utf8')), 'SIGQUIT');
  };
  process.once('exit', kill);
  await resume();
  return {
    url: `postgres://postgres@127.0.0.1:${port}/postgres`,
    halt,
    resume,
    async stop() {
      if (existsSync(pidFile)) await halt();
      process.off('exit', kill);
      await rm(folder, { recursive: true });
    },
  };
}
