import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { ModuleFederationPlugin } from '@module-federation/enhanced/webpack';
import { countries } from '@vetportal/contract/countries';
import { hostVersion } from '@vetportal/contract/host';
import { getAssetUrl } from '@vetportal/contract/manifest';
import { formatTokenRule } from '@vetportal/contract/page-branding';
import { laterAttribute } from '@vetportal/contract/template';
import * as kit from '@vetportal/module-kit/webpack';
import { tokens } from '@vetportal/shared-ui/tokens';
import webpack, { type Compilation, type Configuration } from 'webpack';
import { emitWebManifest } from './src/install/web-manifest';

const styleEngine = '@ant-design/cssinjs';
const styleEngineFile = createRequire(import.meta.url).resolve(`${styleEngine}/es/index.js`);

export default function shellConfig(project: kit.Project, mode: kit.Mode): Configuration {
  const host = new ModuleFederationPlugin({
    ...kit.federationOptions,
    name: project.container,
    shared: kit.mapSharedLibraries((version, name) => ({
      // Every page needs the others, so a chunk of their own would only add a round trip.
      eager: name !== styleEngine,
      // Webpack provides a library that the shell never imports only if it is given the file.
      ...(name === styleEngine && { import: styleEngineFile }),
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
    shared: kit.mapSharedLibraries((version) => version),
    entry: emitPage(project, mode, compilation),
    routes: [],
    links: [],
    dialogs: [],
  }));
  return { ...kit.createBaseConfig(project, mode, [host, manifest]), entry: './src/main.tsx' };
}

/** Fills in `index.html`, and returns its hashed file name. */
function emitPage(project: kit.Project, mode: kit.Mode, compilation: Compilation): string {
  const url = (name: string) => getAssetUrl(project.name, name);
  function emit(name: string, content: Buffer): string {
    const hash = createHash('sha256').update(content).digest('hex').slice(0, 12);
    const hashedName = name.replace('.', `.${hash}.`);
    compilation.emitAsset(hashedName, new webpack.sources.RawSource(content), { minimized: true });
    return hashedName;
  }

  for (const country of countries) emitWebManifest(country, (...file) => url(emit(...file)));
  const checkScript = emit(
    'check-browser.js',
    kit.bundleStandaloneScript(join(project.folder, 'src', 'browser', 'check-browser.ts'), ['es5']),
  );
  const earlyScript = emit(
    'early.js',
    kit.bundleStandaloneScript(join(project.folder, 'src', 'early.ts')),
  );
  emit(
    'service-worker.js',
    kit.bundleStandaloneScript(
      join(project.folder, 'src', 'offline', 'worker', 'service-worker.ts'),
    ),
  );
  const entryFiles = kit.withoutHotUpdates(compilation.entrypoints.get('main')?.getFiles());

  function refer(attribute: 'src' | 'href', name: string): string {
    const integrity = kit.getIntegrityHash(compilation.getAsset(name)?.source.buffer() as Buffer);
    const check = mode === 'production' ? ` integrity="${integrity}" crossorigin="anonymous"` : '';
    return `${attribute}="${url(name)}"${check}`;
  }
  // Without a high priority, the scripts would queue behind the preloads, which need them first.
  const tags = [
    `<script defer fetchpriority="high" ${refer('src', checkScript)}></script>`,
    `<script async fetchpriority="high" ${refer('src', earlyScript)}></script>`,
    ...entryFiles.map((name) =>
      name.endsWith('.css')
        ? `<link rel="stylesheet" ${refer('href', name)}>`
        : `<link rel="preload" as="script" fetchpriority="high" ${refer('href', name)}>` +
          `<template ${laterAttribute}><script ${refer('src', name)}></script></template>`,
    ),
  ];
  const head = `<style>${formatTokenRule(tokens)}</style>${tags.join('')}`;

  const names = compilation.getAssets().map(({ name }) => name);
  const page = readFileSync(join(project.folder, 'src', 'index.html'), 'utf8')
    .replace('<!-- shell -->', head)
    .replace('token:surface', tokens.surface)
    .replace(/asset:([\w.-]+)/g, (_, start: string) =>
      url(names.find((name) => name.startsWith(start)) ?? start),
    );
  return emit('index.html', Buffer.from(page));
}
