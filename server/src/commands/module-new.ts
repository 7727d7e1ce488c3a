import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { basename, dirname, join, relative, resolve } from 'node:path';
import { moduleNameSchema } from '@vetportal/contract/releases';
import { packKit } from '../features/kit';
import { installPath } from '../platform/install-folder';
import { vendorKit } from './vendor-kit';

/** Scaffolds a module. With its own copy of the kit, it needs nothing from this repository. */
export async function scaffoldModule(folderArgument: string): Promise<void> {
  const folder = resolve(folderArgument);
  const name = moduleNameSchema.validateSync(basename(folder));
  if ((await readdir(folder).catch(() => [])).length > 0)
    throw new Error(`${folderArgument} exists and is not empty.`);

  const kit = await packKit();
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
  const packageJson = {
    name,
    version: '1.0.0',
    private: true,
    type: 'module',
    scripts: { build: 'module-kit build', dev: 'module-kit dev', test: 'jest', typecheck: 'tsc' },
    jest: { preset: '@vetportal/module-kit' },
  };
  await writeFile(join(folder, 'package.json'), JSON.stringify(packageJson));
  await vendorKit(folder, kit);

  console.log(
    `Wrote ${name}, with a page at /${slug}. Next:\n\n  cd ${folderArgument}\n  npm install\n  npm run dev`,
  );
}

async function writeFileWithFolders(path: string, text: string): Promise<void> {
  await mkdir(dirname(path), { recursive: true });
  await writeFile(path, text);
}
