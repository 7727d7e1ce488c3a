// Builds the shell and every module as one webpack app: the baseline for the portal's speed. It has
// the same sources, minifier, route splitting and server, and so the same preloads and prefetches.
// It has no Module Federation: no runtime, no remote entries, and one copy of every library.
import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { cp, mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { getAssetUrl, getContainerName, type Manifest } from '@vetportal/contract/manifest';
import {
  buildInto,
  loadWebpackConfig,
  loadModuleDeclaration,
  readProject,
} from '@vetportal/module-kit/webpack';
import webpack, { type Compilation, type Configuration } from 'webpack';
import type { Command } from '@vetportal/test-support/process/demo';
import { root } from '@vetportal/test-support/run';
import { moduleFolders } from '@vetportal/test-support/packages';

// Inside the repository, so that its server can resolve its dependencies.
const folder = join(root, '.cache', 'one-app');
const name = 'app';

/** Replaces the shell's `load-module.ts`. */
const loaderSource = `
import { defineModule } from '@vetportal/module-kit';
${moduleFolders.map((module, index) => `import m${index} from '../../${module}/src/module';`).join('\n')}
const parts = [${moduleFolders.map((_, index) => `m${index}.declaration`).join(', ')}];
const app = defineModule({
  frame: parts[0].frame,
  routes: parts.flatMap(({ routes }) => routes),
  dialogs: Object.assign({}, ...parts.map(({ dialogs }) => dialogs)),
});
export const loadModule = async () => app;
export const loadExtension = () => Promise.reject(new Error('One app has no extensions.'));
`;

/**
 * Returns the `vetportal` command of an install that serves the one app. Rebuilds only if stale.
 */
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
  await writeFile(join(folder, 'load-module.ts'), loaderSource);

  const declarations: Awaited<ReturnType<typeof loadModuleDeclaration>>[] = [];
  const shellDist = join(folder, 'shell', 'dist');
  await buildInto(
    shellDist,
    await createConfig(async (compilation) => {
      for (const module of moduleFolders)
        declarations.push(await loadModuleDeclaration(join(root, module), compilation, []));
    }),
  );

  // The server reads routes only from modules, so the same files are also released as a module.
  const dist = join(folder, name, 'dist');
  await cp(shellDist, dist, { recursive: true });
  const shell = JSON.parse(await readFile(join(dist, 'manifest.json'), 'utf8')) as Manifest;
  const manifest: Manifest = {
    ...shell,
    kind: 'module',
    name,
    container: getContainerName(name, shell.version),
    routes: declarations.flatMap(({ routes }) => routes),
    links: declarations.flatMap(({ links }) => links),
    dialogs: declarations.flatMap(({ dialogs }) => dialogs),
  };
  await writeFile(join(dist, 'manifest.json'), JSON.stringify(manifest));
}

async function createConfig(
  readDeclarations: (compilation: Compilation) => Promise<void>,
): Promise<Configuration> {
  const shell = await loadWebpackConfig(readProject(join(root, 'shell')), 'production');
  const otherPlugins = (shell.plugins ?? []).filter(
    (plugin) => !plugin || plugin.constructor.name !== 'ModuleFederationPlugin',
  );
  if (otherPlugins.length === shell.plugins?.length) throw new Error('Federation was not removed.');
  return {
    ...shell,
    output: { ...shell.output, path: join(folder, 'draft'), publicPath: getAssetUrl(name, '') },
    // The same URLs as the HTML uses for the font and the logo, so that they are not fetched twice.
    module: {
      ...shell.module,
      generator: { 'asset/resource': { publicPath: getAssetUrl('shell', '') } },
    },
    plugins: [
      // First, so that the pages' templates are there when the manifest lists the files.
      (compiler) =>
        compiler.hooks.thisCompilation.tap(name, (compilation) => {
          const stage = webpack.Compilation.PROCESS_ASSETS_STAGE_REPORT;
          compilation.hooks.processAssets.tapPromise({ name, stage }, () =>
            readDeclarations(compilation),
          );
        }),
      ...otherPlugins,
      new webpack.NormalModuleReplacementPlugin(/^\.\/load-module$/, (request) => {
        if (request.context === join(root, 'shell', 'src', 'modules'))
          request.request = join(folder, 'load-module.ts');
      }),
    ],
  };
}
