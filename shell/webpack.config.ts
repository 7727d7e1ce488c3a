import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ModuleFederationPlugin } from '@module-federation/enhanced/webpack';
import { hostVersion } from '@vetportal/contract/host';
import { assetUrl } from '@vetportal/contract/manifest';
import * as kit from '@vetportal/module-kit/webpack';
import { tokens } from '@vetportal/shared-ui/tokens';
import webpack, { type Compilation, type Configuration } from 'webpack';

export default function shellConfig(project: kit.Project, mode: kit.Mode): Configuration {
  const host = new ModuleFederationPlugin({
    ...kit.federation,
    name: project.container,
    // Eager, because every page needs them all: a chunk of their own would only add a round trip.
    shared: kit.sharedLibraries((version) => ({
      eager: true,
      singleton: true,
      version,
      requiredVersion: false as const,
    })),
    experiments: {
      provideExternalRuntime: true,
      optimization: { disableSnapshot: true, target: 'web' },
    },
  });
  const manifest = kit.manifestPlugin(project, (compilation) => ({
    kind: 'shell',
    host: hostVersion,
    shared: kit.sharedLibraries((version) => version),
    entry: emitPage(project, mode, compilation),
    routes: [],
    links: [],
    dialogs: [],
  }));
  return { ...kit.baseConfig(project, mode, [host, manifest]), entry: './src/main.tsx' };
}

/** Fills in `index.html`, and returns its released name. */
function emitPage(project: kit.Project, mode: kit.Mode, compilation: Compilation): string {
  const assets = compilation.getAssets();
  const urlOf = (start: string) =>
    assetUrl(project.name, assets.find(({ name }) => name.startsWith(start))?.name ?? start);

  const entryFiles = kit.released(compilation.entrypoints.get('main')?.getFiles());
  const tags = assets
    .filter(({ name }) => entryFiles.includes(name))
    .map(({ name, source }) => {
      const checked = `integrity="${kit.integrityOf(source.buffer())}" crossorigin="anonymous"`;
      const attributes = `"${assetUrl(project.name, name)}" ${mode === 'production' ? checked : ''}`;
      return name.endsWith('.css')
        ? `<link rel="stylesheet" href=${attributes}>`
        : `<script defer src=${attributes}></script>`;
    });
  const variables = Object.entries(tokens).map(
    ([name, value]) => `--vp-${name.replace(/[A-Z]/g, '-$&').toLowerCase()}:${String(value)}`,
  );

  const page = readFileSync(join(project.folder, 'src', 'index.html'), 'utf8')
    .replace('<!-- shell -->', `<style>:root{${variables.join(';')}}</style>${tags.join('')}`)
    .replace(/asset:([\w.-]+)/g, (_, start: string) => urlOf(start));
  const name = `index.${kit.integrityOf(Buffer.from(page)).replace(/\W/g, '').slice(6, 18)}.html`;
  compilation.emitAsset(name, new webpack.sources.RawSource(page));
  return name;
}
