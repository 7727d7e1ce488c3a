import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ModuleFederationPlugin } from '@module-federation/enhanced/webpack';
import { hostVersion, type DialogName } from '@vetportal/contract/host';
import type { ManifestRoute } from '@vetportal/contract/manifest';
import { tsImport } from 'tsx/esm/api';
import type { Compilation, Configuration } from 'webpack';
import type { Module } from '../define-module';
import { baseConfig } from './base-config';
import { manifestPlugin, type Description } from './manifest-plugin';
import { pdfAssetsPlugin } from './pdf-assets-plugin';
import type { Mode, Project } from './project';
import { rangeFrom, sharedLibraries, shareScope } from './sharing';

/** The Module Federation settings that the shell and the modules must agree on. */
export const federation = {
  shareScope,
  shareStrategy: 'loaded-first',
  dts: false,
  manifest: false,
  dev: false,
} as const;

/** The webpack configuration of a module whose declaration is `src/module.ts`. */
export function moduleConfig(project: Project, mode: Mode): Configuration {
  const container = new ModuleFederationPlugin({
    ...federation,
    name: project.container,
    filename: mode === 'production' ? 'entry.[contenthash:12].js' : 'entry.js',
    // The minifier would rename the default kind, a top-level variable.
    library: { type: 'window', name: project.container },
    exposes: { './module': { import: './src/module.ts', name: 'module' } },
    shared: sharedLibraries((version) => ({
      import: false as const,
      singleton: true,
      requiredVersion: rangeFrom(version),
    })),
    experiments: { externalRuntime: true, optimization: { disableSnapshot: true, target: 'web' } },
  });
  const manifest = manifestPlugin(project, (compilation) => describe(project, compilation));
  return { ...baseConfig(project, mode, [container, pdfAssetsPlugin, manifest]), entry: {} };
}

async function describe(project: Project, compilation: Compilation): Promise<Description> {
  const source = join(project.folder, 'src', 'module.ts');
  const exports = (await tsImport(pathToFileURL(source).href, import.meta.url)) as {
    default: Module;
  };
  const { routes, frame, links = [], dialogs = {} } = exports.default.declaration;

  const filesOf = (group: string) => released(compilation.namedChunkGroups.get(group)?.getFiles());
  const filesFor = (load?: () => unknown) => {
    const request = /import\(["']([^"']+)/.exec(String(load))?.[1];
    const group = compilation.chunkGroups.find(({ origins }) =>
      origins.some(
        (origin) => origin.request === request && origin.module?.nameForCondition() === source,
      ),
    );
    return released(group?.getFiles());
  };
  const [entry = ''] = filesOf(project.container);

  return {
    kind: 'module',
    host: rangeFrom(hostVersion),
    shared: sharedLibraries(rangeFrom),
    entry,
    routes: routes.map((route): ManifestRoute => {
      if ('redirect' in route) return route;
      const { page, ...address } = route;
      const files = [entry, ...filesOf('module'), ...filesFor(frame), ...filesFor(page)];
      return { ...address, preload: [...new Set(files)] };
    }),
    links,
    dialogs: Object.keys(dialogs) as DialogName[],
  };
}

/** Leaves out the patches that hot reload adds to a chunk. */
export function released(files: string[] = []): string[] {
  return files.filter((file) => !file.includes('.hot-update.'));
}
