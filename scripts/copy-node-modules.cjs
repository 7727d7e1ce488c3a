// For `node --require`, in the package test. When npm starts in a new clone of this repository, it
// finds a copy of this checkout's dependencies there, and so only checks them against the lockfile.
const { execFileSync, spawnSync } = require('node:child_process');
const { copyFileSync, existsSync, rmSync } = require('node:fs');
const { join } = require('node:path');

if (existsSync('lerna.json') && !existsSync('node_modules')) {
  const source = join(__dirname, '..', 'node_modules');
  // Hard links are several times quicker to make than copies, but cannot lead to another mount.
  const isLinked = spawnSync('cp', ['-RPpl', source, '.'], { stdio: 'ignore' }).status === 0;
  if (!isLinked) execFileSync('cp', ['-RPp', source, '.']);
  // npm writes to this file, so it must not be a link.
  rmSync('node_modules/.package-lock.json');
  copyFileSync(join(source, '.package-lock.json'), 'node_modules/.package-lock.json');
}
