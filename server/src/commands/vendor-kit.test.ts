import { mkdir, mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { vendorKit } from './vendor-kit';

let folder;
beforeAll(async () => {
  folder = await mkdtemp(join(tmpdir(), 'vetportal-module-'));
});
afterAll(() => rm(folder, { recursive: true }));

test("an upgrade replaces the kit wherever it is listed, and keeps what is the team's", async () => {
  const packageFile = join(folder, 'package.json');
  const own = { version: '2.3.0', scripts: { lint: 'eslint' } };
  await mkdir(join(folder, 'vendor'));
  for (const file of ['kit-1.tgz', 'ui-1.tgz', 'own.tgz'])
    await writeFile(join(folder, 'vendor', file), '');
  const dependencies = { own: 'file:vendor/own.tgz', react: '19.0.0', ui: 'file:vendor/ui-1.tgz' };
  const devDependencies = { kit: 'file:vendor/kit-1.tgz' };
  await writeFile(packageFile, JSON.stringify({ ...own, dependencies, devDependencies }));
  const kit = {
    packages: ['cli', 'kit', 'ui'].map((name) => ({ name, file: `${name}-2.tgz`, base64: '' })),
    libraries: { react: '19.3.1' },
  };

  expect(await vendorKit(folder, kit)).toEqual(['react', 'cli', 'kit', 'ui']);
  expect(await vendorKit(folder, kit)).toEqual([]);
  expect(JSON.parse(await readFile(packageFile, 'utf8'))).toEqual({
    ...own,
    dependencies: {
      cli: 'file:vendor/cli-2.tgz',
      own: 'file:vendor/own.tgz',
      react: '19.3.1',
      ui: 'file:vendor/ui-2.tgz',
    },
    devDependencies: { kit: 'file:vendor/kit-2.tgz' },
  });
  expect((await readdir(join(folder, 'vendor'))).sort()).toEqual([
    'cli-2.tgz',
    'kit-2.tgz',
    'own.tgz',
    'ui-2.tgz',
  ]);
});
