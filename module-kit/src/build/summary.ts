import { existsSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Manifest } from '@vetportal/contract/manifest';
import { pluralize } from '@vetportal/contract/pluralize';

/** What a build in `dist` offers, and what a browser downloads for each part of it. */
export function describeBuild(dist: string): string {
  const manifest = JSON.parse(readFileSync(join(dist, 'manifest.json'), 'utf8')) as Manifest;
  const { name, version, routes, extensions = [], settings, collections = [] } = manifest;
  const files = Object.keys(manifest.files);

  function formatWeight(names: readonly string[]): string {
    const bytes = names
      .map((file) => join(dist, file))
      .reduce(
        (sum, path) => sum + statSync(existsSync(`${path}.br`) ? `${path}.br` : path).size,
        0,
      );
    return `${Math.ceil(bytes / 1000)} kB`;
  }

  const rows = [
    ...routes.flatMap(({ path, audience, preload }) =>
      preload ? [['page', `${path} (${audience.join(', ')})`, formatWeight(preload)]] : [],
    ),
    ...extensions.map(({ name, slot, preload = [] }) => [
      'extension',
      `${name} in ${slot}`,
      formatWeight(preload),
    ]),
    ...Object.keys(settings?.schema.properties ?? {}).map((setting) => ['setting', setting]),
    ...collections.map(({ name, kind }) => ['collection', `${name} (${kind})`]),
  ];
  const width = Math.max(...rows.map(([, label = '']) => label.length));
  return [
    `Built ${name} ${version} into dist: ${pluralize(files.length, 'file')}, ${formatWeight(files)} compressed.`,
    ...rows.map(([kind = '', label = '', weight = '']) =>
      `  ${kind.padEnd(10)}  ${label.padEnd(width)}  ${weight.padStart(6)}`.trimEnd(),
    ),
  ].join('\n');
}
