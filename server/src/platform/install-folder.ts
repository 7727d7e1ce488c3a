import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

// This code runs from `src/platform` in tests and from `dist` once bundled, so it looks upward.
function findRoot(folder: string): string {
  if (existsSync(join(folder, 'server', 'migrations'))) return folder;
  if (dirname(folder) === folder) throw new Error('The installation lacks server/migrations.');
  return findRoot(dirname(folder));
}

const root = findRoot(dirname(fileURLToPath(import.meta.url)));

/** A path within the repository, or within the installed package. */
export function installPath(...parts: string[]): string {
  return join(root, ...parts);
}
