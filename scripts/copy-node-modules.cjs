// For `node --require`, in the package test. When npm starts in a new clone of this repository, it
// finds a copy of this checkout's dependencies there, and so only checks them against the lockfile.
const { execFileSync } = require('node:child_process');
const { copyFileSync, existsSync, rmSync, statSync } = require('node:fs');
const { join } = require('node:path');

if (existsSync('lerna.json') && !existsSync('node_modules')) {
  const source = join(__dirname, '..', 'node_modules');
  // Hard links are several times quicker to make, but cannot lead to another file system.
  const canLink = statSync(source).dev === statSync('.').dev;
  execFileSync('cp', [canLink ? '-RPpl' : '-RPp', source, '.']);
  // npm writes to this file, so it must not be a link.
  rmSync('node_modules/.package-lock.json');
  copyFileSync(join(source, '.package-lock.json'), 'node_modules/.package-lock.json');
}
