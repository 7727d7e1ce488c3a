import { mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import type { Kit } from '@vetportal/contract/kit';

type PackageJson = Partial<Record<'dependencies' | 'devDependencies', Record<string, string>>>;

/**
 * Puts `kit` into a module's `vendor` folder in place of the one that is there, and into its
 * `package.json`. Returns the names of the dependencies that changed.
 */
export async function vendorKit(folder: string, kit: Kit): Promise<string[]> {
  const packageFile = join(folder, 'package.json');
  const json = JSON.parse(await readFile(packageFile, 'utf8')) as PackageJson;
  const before = { ...json.dependencies, ...json.devDependencies };
  const wanted = { ...kit.libraries };
  await mkdir(join(folder, 'vendor'), { recursive: true });
  for (const { name, file, base64 } of kit.packages) {
    await writeFile(join(folder, 'vendor', basename(file)), base64, 'base64');
    wanted[name] = `file:vendor/${basename(file)}`;
  }
  const dependencies = { ...json.dependencies };
  // A package stays where its team has put it: npm would prefer an old entry in devDependencies.
  for (const [name, version] of Object.entries(wanted))
    (json.devDependencies?.[name] ? json.devDependencies : dependencies)[name] = version;
  // In npm's order, so that installing does not rewrite the file.
  json.dependencies = Object.fromEntries(
    Object.entries(dependencies).sort(([a], [b]) => a.localeCompare(b, 'en')),
  );
  await writeFile(packageFile, `${JSON.stringify(json, null, 2)}\n`);

  const changed = Object.keys(wanted).filter((name) => before[name] !== wanted[name]);
  for (const name of changed) {
    const oldFile = /^file:vendor\/([\w.-]+\.tgz)$/.exec(before[name] ?? '')?.[1];
    if (oldFile) await rm(join(folder, 'vendor', oldFile), { force: true });
  }
  return changed;
}
