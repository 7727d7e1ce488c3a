import { existsSync } from 'node:fs';
import { mkdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { root, run } from '../run';
import type { Command } from './demo';

/** The commit of the first release. The benchmarks compare with it, and upgrade from it. */
const commit = 'f8038da';
const folder = join(root, '.cache', 'first-release');

/** Builds the first release from git's history, once, and returns its `vetportal` command. */
export async function installFirstRelease(): Promise<Command> {
  const stamp = join(folder, `built-from-${commit}`);
  if (!existsSync(stamp)) {
    await rm(folder, { recursive: true, force: true });
    await mkdir(folder, { recursive: true });
    const archive = join(folder, 'source.tar');
    await run('git', ['archive', '--output', archive, commit], { quiet: true });
    await run('tar', ['-xf', archive], { cwd: folder, quiet: true });
    // Its `prepare` script builds it.
    await run('npm', ['ci'], { cwd: folder, quiet: true });
    await writeFile(stamp, '');
  }
  return [process.execPath, join(folder, 'server/dist/cli.js')];
}
