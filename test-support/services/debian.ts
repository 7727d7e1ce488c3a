import { existsSync } from 'node:fs';
import { run } from '../run';

/** Installs Debian or Ubuntu packages as root. Otherwise throws with the command to run. */
export async function installSystemPackages(purpose: string, packages: string[]): Promise<void> {
  if (process.getuid?.() !== 0 || !existsSync('/usr/bin/apt-get')) {
    throw new Error(
      `${purpose} needs system packages. On Debian or Ubuntu:\n  sudo apt-get install ${packages.join(' ')}`,
    );
  }
  console.log(`Installing system packages for ${purpose}…`);
  const options = { quiet: true, env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } };
  await run('apt-get', ['update'], options);
  await run('apt-get', ['install', '-y', '--no-install-recommends', ...packages], options);
}
