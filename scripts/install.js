// Installs the dependencies unless they already match the lockfile. It runs before anything is
// installed, so it is plain JavaScript and uses Node alone.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

/** @typedef {{ version?: string, optional?: boolean, devOptional?: boolean }} Locked */

/** @param {string} lockfile @returns {Record<string, Locked | undefined>} */
function readLockedPackages(lockfile) {
  return existsSync(lockfile) ? JSON.parse(readFileSync(lockfile, 'utf8')).packages : {};
}

const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
if (major < 20 || (major === 20 && minor < 20)) {
  console.error(`Vet Portal needs Node 20.20 or later. This is ${process.versions.node}.`);
  process.exit(1);
}

const installed = readLockedPackages('node_modules/.package-lock.json');
const upToDate = Object.entries(readLockedPackages('package-lock.json'))
  .filter(([path, locked]) => path.includes('node_modules/') && !locked?.optional)
  .every(([path, locked]) => path in installed && installed[path]?.version === locked?.version);

if (!upToDate) {
  console.error('Installing dependencies. The first time takes a few minutes…');
  // No dependency needs its install script, and the build that follows shows its own progress.
  const { status } = spawnSync('npm ci --ignore-scripts --include=dev --no-audit --no-fund', {
    shell: true,
    stdio: 'inherit',
  });
  process.exit(status ?? 1);
}
