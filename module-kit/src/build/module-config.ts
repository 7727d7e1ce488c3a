import { ModuleFederationPlugin } from '@module-federation/enhanced/webpack';
import { hostVersion } from '@vetportal/contract/host';
import { shareScope } from '@vetportal/contract/manifest';
import webpack, { type Compilation, type Configuration } from 'webpack';
import { createBaseConfig } from './base-config';
import { stableChunksPlugin } from './stable-chunks-plugin';
import { manifestPlugin, type ManifestDetails } from './manifest-plugin';
import { pdfAssetsPlugin } from './pdf-assets-plugin';
import type { Mode, Project } from './project';
import { loadModuleDeclaration, withoutHotUpdates } from './routes';
import { sourceMapsPlugin } from './source-maps-plugin';
import { toCaretRange, mapSharedLibraries } from './shared-libraries';

/** The Module Federation settings that the shell and the modules must agree on. */
export const federationOptions = {
  shareScope,
  shareStrategy: 'loaded-first',
  dts: false,
  manifest: false,
  dev: false,
} as const;

/** The webpack configuration of a module whose declaration is `src/module.ts`. */
export function createModuleConfig(project: Project, mode: Mode): Configuration {
  const container = new ModuleFederationPlugin({
    ...federationOptions,
    name: project.container,
    filename: mode === 'production' ? 'entry.[contenthash:12].js' : 'entry.js',
    // The default library type is a top-level variable, which the minifier would rename.
    library: { type: 'window', name: project.container },
    exposes: { './module': { import: './src/module.ts', name: 'module' } },
    shared: mapSharedLibraries((version) => ({
      import: false as const,
      singleton: true,
      requiredVersion: toCaretRange(version),
    })),
    experiments: { externalRuntime: true, optimization: { disableSnapshot: true, target: 'web' } },
  });
  const manifest = manifestPlugin(project, (compilation) =>
    loadManifestDetails(project, compilation),
  );
  const moduleName = new webpack.DefinePlugin({ VETPORTAL_MODULE: JSON.stringify(project.name) });
  const plugins = [container, moduleName, pdfAssetsPlugin, manifest];
  if (mode === 'production') plugins.push(stableChunksPlugin(project.container), sourceMapsPlugin);
  return { ...createBaseConfig(project, mode, plugins), entry: {} };
}

async function loadManifestDetails(
  project: Project,
  compilation: Compilation,
): Promise<ManifestDetails> {
  const getGroupFiles = (group: string) =>
    withoutHotUpdates(compilation.namedChunkGroups.get(group)?.getFiles());
  const [entry = ''] = getGroupFiles(project.container);
  return {
    kind: 'module',
    host: toCaretRange(hostVersion),
    shared: mapSharedLibraries(toCaretRange),
    entry,
    ...(await loadModuleDeclaration(project.folder, compilation, [
      entry,
      ...getGroupFiles('module'),
    ])),
  };
}
