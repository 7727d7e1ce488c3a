import { ModuleFederationPlugin } from '@module-federation/enhanced/webpack';
import { hostVersion } from '@vetportal/contract/host';
import { shareScope } from '@vetportal/contract/manifest';
import type { Compilation, Configuration } from 'webpack';
import { baseConfig } from './base-config';
import { lastingChunksPlugin } from './lasting-chunks-plugin';
import { manifestPlugin, type Description } from './manifest-plugin';
import { pdfAssetsPlugin } from './pdf-assets-plugin';
import type { Mode, Project } from './project';
import { declaredIn, released } from './routes';
import { rangeFrom, sharedLibraries } from './sharing';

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
    // The default library type is a top-level variable, which the minifier would rename.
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
  const plugins = [container, pdfAssetsPlugin, manifest];
  if (mode === 'production') plugins.push(lastingChunksPlugin);
  return { ...baseConfig(project, mode, plugins), entry: {} };
}

async function describe(project: Project, compilation: Compilation): Promise<Description> {
  const filesOf = (group: string) => released(compilation.namedChunkGroups.get(group)?.getFiles());
  const [entry = ''] = filesOf(project.container);
  return {
    kind: 'module',
    host: rangeFrom(hostVersion),
    shared: sharedLibraries(rangeFrom),
    entry,
    ...(await declaredIn(project.folder, compilation, [entry, ...filesOf('module')])),
  };
}
