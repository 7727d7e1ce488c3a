import { getAssetUrl, type Manifest } from '@vetportal/contract/manifest';

export interface OfflineAssets {
  name: string;
  version: string;
  urls: string[];
}

/** pdf.js has these only for Chinese, Japanese and Korean text, and a page never asks for the others. */
const unneeded = /\/cmaps\/|LICENSE|\.(html|map|txt|template\.json)$|^service-worker\.|nowasm/;

/** All files of a release that has anything for a vet, but for those that only others' pages load. */
export function toOfflineAssets({
  name,
  version,
  kind,
  routes,
  extensions = [],
  files,
}: Manifest): OfflineAssets[] {
  const parts = [...routes, ...extensions];
  const vetParts = parts.filter(({ audience }) => audience.includes('vet'));
  if (kind === 'module' && vetParts.length === 0) return [];
  const isLoadedBy = (file: string) => (part: (typeof parts)[number]) =>
    part.preload?.includes(file);
  const needed = Object.keys(files).filter(
    (file) =>
      !unneeded.test(file) && (vetParts.some(isLoadedBy(file)) || !parts.some(isLoadedBy(file))),
  );
  return [{ name, version, urls: needed.map((file) => getAssetUrl(name, file)) }];
}
