import { execFile } from 'node:child_process';
import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { basename, dirname, join, relative, resolve } from 'node:path';
import { promisify } from 'node:util';
import { moduleNameSchema } from '@vetportal/contract/releases';
import { installPath } from '../platform/install-folder';

/** The portal's packages that a module needs. The shell is for its development server. */
const kitPackages = ['contract', 'module-kit', 'shared-ui', 'shell'];

interface PackageJson {
  dependencies: Record<string, string>;
}

/** Scaffolds a module. With its own copy of the kit, it needs nothing from this repository. */
export async function scaffoldModule(folderArgument: string): Promise<void> {
  const folder = resolve(folderArgument);
  const name = moduleNameSchema.validateSync(basename(folder));
  if ((await readdir(folder).catch(() => [])).length > 0)
    throw new Error(`${folderArgument} exists and is not empty.`);

  const slug = name.replace(/^mfe-/, '');
  const title = slug.replaceAll('-', ' ').replace(/^./, (letter) => letter.toUpperCase());
  const template = installPath('module-kit', 'template');
  for (const entry of await readdir(template, { recursive: true, withFileTypes: true })) {
    if (!entry.isFile()) continue;
    const source = join(entry.parentPath, entry.name);
    const text = (await readFile(source, 'utf8'))
      .replaceAll('mfe-sample', name)
      .replaceAll('/sample', `/${slug}`)
      .replaceAll('Sample title', title);
    // npm leaves a file named .gitignore out of a package.
    await writeFileWithFolders(
      join(folder, relative(template, source).replace(/^gitignore$/, '.gitignore')),
      text,
    );
  }
  await writeFileWithFolders(join(folder, 'package.json'), await buildPackageJson(name, folder));

  console.log(
    `Wrote ${name}, with a page at /${slug}. Next:\n\n  cd ${folderArgument}\n  npm install\n  npm run dev`,
  );
}

async function writeFileWithFolders(path: string, text: string): Promise<void> {
  await mkdir(dirname(path), { recursive: true });
  await writeFile(path, text);
}

async function buildPackageJson(name: string, folder: string): Promise<string> {
  const sharedUi = JSON.parse(
    await readFile(installPath('shared-ui', 'package.json'), 'utf8'),
  ) as PackageJson;
  const sharedUiDependencies = ['antd', 'lucide-react', 'react', 'react-dom'].map(
    (each) => [each, sharedUi.dependencies[each]] as const,
  );
  const json = {
    name,
    version: '1.0.0',
    private: true,
    type: 'module',
    scripts: { build: 'module-kit build', dev: 'module-kit dev', test: 'jest', typecheck: 'tsc' },
    jest: { preset: '@vetportal/module-kit' },
    dependencies: {
      ...(await packKit(join(folder, 'vendor'))),
      ...Object.fromEntries(sharedUiDependencies),
    },
  };
  return `${JSON.stringify(json, null, 2)}\n`;
}

/** Packs the kit into `vendor`, and returns the dependencies that refer to those tarballs. */
async function packKit(vendor: string): Promise<Record<string, string>> {
  await mkdir(vendor, { recursive: true });
  const shell = process.platform === 'win32';
  const folders = kitPackages.map((each) => (shell ? `"${installPath(each)}"` : installPath(each)));
  const { stdout } = await promisify(execFile)(
    'npm',
    ['pack', '--json', '--workspaces=false', ...folders],
    { cwd: vendor, shell },
  );
  const tarballs = JSON.parse(stdout) as { name: string; filename: string }[];
  return Object.fromEntries(
    tarballs.map(({ name, filename }) => [name, `file:vendor/${filename}`]),
  );
}
