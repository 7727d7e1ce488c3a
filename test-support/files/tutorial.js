import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';

const tutorial = new URL('../../docs/modules.md', import.meta.url);

/** A block's first line is `// src/File.tsx`, or `// src/File.tsx, in version 1.1.0`. */
const codeBlock = /^```tsx?\n(\/\/ (src\/[\w./]+)(?:, in version (\S+))?\n.*?)^```$/gms;

/**
 * Writes the module of docs/modules.md into `folder`, as it is at `version`, and returns its files
 * by path. The page's path follows the folder's name, so that one portal can have several copies.
 * A folder inside the repository builds with no install.
 *
 * @param {string} folder
 * @returns {Record<string, string>}
 */
export function writeTutorialModule(folder, version = '1.0.0') {
  const name = basename(folder);
  const files = Object.fromEntries(
    [...readFileSync(tutorial, 'utf8').matchAll(codeBlock)]
      .filter(([, , , blockVersion = version]) => blockVersion === version)
      .map(([, code = '', path = '']) => [
        path,
        code.replace(/(?<=['"])\/doses\b/g, `/${name.replace(/^mfe-/, '')}`),
      ]),
  );
  rmSync(join(folder, 'src'), { recursive: true, force: true });
  const packageJson = JSON.stringify({ name, version, type: 'module' });
  for (const [path, text] of Object.entries({ ...files, 'package.json': packageJson })) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return files;
}
