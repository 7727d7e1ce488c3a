import { loadRemote, registerPlugins, registerRemotes } from '@module-federation/enhanced/runtime';
import type { ExtensionParcelProps, ParcelProps } from '@vetportal/contract/host';
import { getAssetUrl, shareScope, type Release } from '@vetportal/contract/manifest';
import { retryChunkLoad } from '@vetportal/module-kit/retry-chunk-load';
import type { ParcelConfig } from 'single-spa';
import { rememberRelease } from '../errors/loaded-releases';

type ModuleExports = ParcelConfig<ParcelProps> & {
  loadExtension: (name: string) => Promise<ParcelConfig<ExtensionParcelProps>>;
};

const entryHashes = new Map<string, string>();

// A module's entry checks the hashes of its own chunks, but nothing would check the entry's.
registerPlugins([
  {
    name: 'entry-integrity',
    createScript({ url }) {
      const script = document.createElement('script');
      return Object.assign(script, {
        src: url,
        crossOrigin: 'anonymous',
        integrity: entryHashes.get(url) ?? '',
      });
    },
  },
]);

/** Fetches a release's container and returns its parcel. It can be retried after a failure. */
export async function loadModule(release: Release): Promise<ModuleExports> {
  const entry = getAssetUrl(release.name, release.entry);
  if (!entryHashes.has(entry)) {
    entryHashes.set(entry, release.files[release.entry] ?? '');
    registerRemotes([{ name: release.container, entry, shareScope }]);
  }
  const exports = await retryChunkLoad(() =>
    loadRemote<{ default: ModuleExports }>(`${release.container}/module`),
  );
  if (!exports) throw new Error(`${release.name} exposes no module.`);
  rememberRelease(release);
  return exports.default;
}

/** Like `loadModule`, for the parcel of one of the release's extensions. */
export async function loadExtension(
  release: Release,
  name: string,
): Promise<ParcelConfig<ExtensionParcelProps>> {
  return (await loadModule(release)).loadExtension(name);
}
