import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { readdir, readFile, stat } from 'node:fs/promises';
import { join, relative, sep } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import type { Kit } from '@vetportal/contract/kit';
import { pack } from 'tar-stream';
import { ConflictError } from '../../platform/errors';
import { installPath } from '../../platform/install-folder';

/** The shell is for a module's development server. The last is the `vetportal` command for teams. */
const kitFolders = ['contract', 'module-kit', 'shared-ui', 'shell', 'server/dist/team-cli'];

const sharedLibraries = ['antd', 'lucide-react', 'react', 'react-dom'];

interface PackageJson {
  name: string;
  version: string;
  files: string[];
  dependencies: Record<string, string>;
}

async function readPackageJson(folder: string): Promise<PackageJson> {
  return JSON.parse(await readFile(join(folder, 'package.json'), 'utf8')) as PackageJson;
}

/** Packs this installation's kit. Not with `npm pack`, which a running portal may not have. */
export async function packKit(): Promise<Kit> {
  const folders = kitFolders.map((folder) => installPath(folder));
  if (!folders.every(existsSync))
    throw new ConflictError('The kit has not been built. Run "npm run build" for the portal.');
  const { dependencies } = await readPackageJson(installPath('shared-ui'));
  return {
    packages: await Promise.all(folders.map(packFolder)),
    libraries: Object.fromEntries(
      Object.entries(dependencies).filter(([name]) => sharedLibraries.includes(name)),
    ),
  };
}

async function listFiles(path: string): Promise<string[]> {
  if ((await stat(path)).isFile()) return [path];
  const entries = await readdir(path, { recursive: true, withFileTypes: true });
  return entries
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
}

async function packFolder(folder: string): Promise<Kit['packages'][number]> {
  const { name, version, files } = await readPackageJson(folder);
  const included = ['package.json', ...files.filter((entry) => !entry.startsWith('!'))];
  const paths = (await Promise.all(included.map((entry) => listFiles(join(folder, entry)))))
    .flat()
    .map((path) => relative(folder, path).replaceAll(sep, '/'))
    .filter((path) => !/^src\/.*\.test\./.test(path));

  const archive = pack();
  for (const path of paths.sort()) {
    // With a fixed time, the same files always make the same archive.
    const header = { name: `package/${path}`, mtime: new Date(0) };
    archive.entry(header, await readFile(join(folder, path)));
  }
  archive.finalize();
  const tar = await buffer(archive);
  // npm would keep its installed copy of a file whose name and version have not changed.
  const hash = createHash('sha256').update(tar).digest('hex').slice(0, 8);
  return {
    name,
    file: `${name.slice(1).replace('/', '-')}-${version}-${hash}.tgz`,
    base64: (await promisify(gzip)(tar)).toString('base64'),
  };
}
