// For `node --require`, in the package test. When npm starts in a new clone of this repository, it
// finds a copy of this checkout's dependencies there, and so only checks them against the lockfile.
const { execFileSync } = require('node:child_process');
const { existsSync } = require('node:fs');
const { join } = require('node:path');

if (existsSync('lerna.json') && !existsSync('node_modules')) {
  execFileSync('cp', ['-RPp', join(__dirname, '..', 'node_modules'), '.']);
}
