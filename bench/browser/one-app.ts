// The shell and every module as one webpack build, to set the portal's speed beside. It has the
// same sources, minifier, splitting by route and server, and so the same preloads and first reads.
// It has no federation: no runtime, no entries to fetch, and one copy of every library.
import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { cp, mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { assetUrl, containerName, type Manifest } from '@vetportal/contract/manifest';
import { buildInto, configOf, declaredIn, readProject } from '@vetportal/module-kit/webpack';
import webpack, { type Compilation, type Configuration } from 'webpack';
import type { Command } from '@vetportal/test-support/process/demo';
import { root } from '@vetportal/test-support/run';
import { moduleFolders } from '@vetportal/test-support/packages';

// Within the repository, so that its server finds the packages that it needs.
const folder = join(root, '.cache', 'one-app');
const name = 'app';

/** Takes the place of the shell's `loading.ts`. */
const loading = `
import { defineModule } from '@vetportal/module-kit';
${moduleFolders.map((module, index) => `import m${index} from '../../${module}/src/module';`).join('\n')}
const parts = [${moduleFolders.map((_, index) => `m${index}.declaration`).join(', ')}];
const app = defineModule({
  frame: parts[0].frame,
  routes: parts.flatMap(({ routes }) => routes),
  dialogs: Object.assign({}, ...parts.map(({ dialogs }) => dialogs)),
});
export const loadModule = async () => app;
`;

/** Gives the `vetportal` of an installation that serves the one app. It builds only what is stale. */
export async function installOneApp(): Promise<Command> {
  const hash = createHash('sha256').update(await readFile(import.meta.filename));
  for (const part of ['shell', ...moduleFolders]) {
    hash.update(await readFile(join(root, part, 'dist', 'manifest.json')));
  }
  const stamp = join(folder, `built-from-${hash.digest('hex')}`);
  if (!existsSync(stamp)) {
    await build();
    await writeFile(stamp, '');
  }
  for (const part of ['package.json', 'server/dist', 'server/demo', 'server/migrations']) {
    await rm(join(folder, part), { recursive: true, force: true });
    await cp(join(root, part), join(folder, part), { recursive: true });
  }
  return [process.execPath, join(folder, 'server/dist/cli.js')];
}

async function build(): Promise<void> {
  await rm(folder, { recursive: true, force: true });
  await mkdir(join(folder, 'shell'), { recursive: true });
  await writeFile(join(folder, 'loading.ts'), loading);

  const declared: Awaited<ReturnType<typeof declaredIn>>[] = [];
  const shellDist = join(folder, 'shell', 'dist');
  await buildInto(
    shellDist,
    await config(async (compilation) => {
      for (const module of moduleFolders)
        declared.push(await declaredIn(join(root, module), compilation, []));
    }),
  );

  // The server takes routes only from a module, so the same files are released as one too.
  const dist = join(folder, name, 'dist');
  await cp(shellDist, dist, { recursive: true });
  const shell = JSON.parse(await readFile(join(dist, 'manifest.json'), 'utf8')) as Manifest;
  const manifest: Manifest = {
    ...shell,
    kind: 'module',
    name,
    container: containerName(name, shell.version),
    routes: declared.flatMap(({ routes }) => routes),
    links: declared.flatMap(({ links }) => links),
    dialogs: declared.flatMap(({ dialogs }) => dialogs),
  };
  await writeFile(join(dist, 'manifest.json'), JSON.stringify(manifest));
}

async function config(
  whenBuilt: (compilation: Compilation) => Promise<void>,
): Promise<Configuration> {
  const shell = await configOf(readProject(join(root, 'shell')), 'production');
  const unfederated = (shell.plugins ?? []).filter(
    (plugin) => !plugin || plugin.constructor.name !== 'ModuleFederationPlugin',
  );
  if (unfederated.length === shell.plugins?.length) throw new Error('Federation was not removed.');
  return {
    ...shell,
    output: { ...shell.output, path: join(folder, 'draft'), publicPath: assetUrl(name, '') },
    // Where the HTML has the font and the logo, so that they do not come twice.
    module: {
      ...shell.module,
      generator: { 'asset/resource': { publicPath: assetUrl('shell', '') } },
    },
    plugins: [
      ...unfederated,
      new webpack.NormalModuleReplacementPlugin(/^\.\/loading$/, (request) => {
        if (request.context === join(root, 'shell', 'src', 'modules'))
          request.request = join(folder, 'loading.ts');
      }),
      (compiler) => compiler.hooks.afterEmit.tapPromise(name, whenBuilt),
    ],
  };
}
