import type { ResponseOf } from '@vetportal/contract/call';
import {
  chooseReleases,
  registryElementId,
  type RegistryEntry,
} from '@vetportal/contract/manifest';
import type { listOfflineAssets } from '@vetportal/contract/offline-plans';
import { createRequestError, request } from '../../api/request';
import { getLatestRegistry } from '../../modules/registry';
import { getRolloutBucket } from '../../modules/rollout';
import { assetCacheName, offlinePagePath } from '../stores/assets';

const assetsUrl: typeof listOfflineAssets.path = '/api/releases/offline_files/';

async function fetchWhole(url: string): Promise<Response> {
  const response = await fetch(url).catch(() => Promise.reject(createRequestError(0)));
  if (!response.ok) throw createRequestError(response.status);
  return response;
}

async function keepAssets(cache: Cache, urls: string[]): Promise<void> {
  const queue = [...urls];
  const work = async () => {
    for (let url = queue.shift(); url; url = queue.shift()) {
      if (await cache.match(url, { ignoreVary: true })) continue;
      const response = await fetchWhole(url);
      // A Wi-Fi login page would otherwise be kept in the file's place for good.
      if (response.redirected || response.headers.get('content-type')?.includes('html'))
        throw createRequestError(0);
      await cache.put(url, response);
    }
  };
  await Promise.all([work(), work(), work(), work()]);
}

/** Keeps the files that this page loads. They come from the browser's cache, so they cost no data. */
export function keepLoadedAssets(signal: AbortSignal): void {
  const observer = new PerformanceObserver((list) => {
    const paths = (list.getEntries() as PerformanceResourceTiming[])
      .filter(({ initiatorType }) => initiatorType !== 'fetch')
      .map(({ name }) => name.replace(location.origin, ''))
      .filter((path) => path.startsWith('/assets/'));
    caches
      .open(assetCacheName)
      .then((cache) => keepAssets(cache, paths))
      .catch(() => undefined);
  });
  observer.observe({ type: 'resource', buffered: true });
  signal.addEventListener('abort', () => observer.disconnect());
}

function readEmbeddedRegistry(html: string) {
  const element = new DOMParser()
    .parseFromString(html, 'text/html')
    .getElementById(registryElementId);
  return (
    element && {
      shell: element.dataset.shell,
      entries: JSON.parse(element.textContent) as RegistryEntry[],
    }
  );
}

/**
 * Stores the page that opens with no connection, unless that of these releases is there. With
 * `isWhole`, all files of a vet's pages come first, so that a break leaves the older set working.
 */
export async function keepAppFiles(accountId: number, isWhole: boolean): Promise<void> {
  const cache = await caches.open(assetCacheName);
  const stored = await cache.match(offlinePagePath, { ignoreVary: true });
  const wholeMark = `whole for ${accountId}`;
  const isCurrent =
    stored &&
    JSON.stringify(readEmbeddedRegistry(await stored.text())) ===
      JSON.stringify(getLatestRegistry());
  const wasWhole = stored?.headers.get('x-offline-files');
  if (isCurrent && (!isWhole || wasWhole === wholeMark)) return;

  const page = await fetchWhole(offlinePagePath);
  const html = await page.text();
  const registry = readEmbeddedRegistry(html);
  if (!registry) throw createRequestError(0);
  const releases = (await request({ method: 'GET', url: assetsUrl })) as ResponseOf<
    typeof listOfflineAssets
  >;
  const headers = new Headers(page.headers);
  for (const name of ['content-encoding', 'content-length', 'vary']) headers.delete(name);
  if (isWhole) {
    const chosen = chooseReleases(registry.entries, getRolloutBucket(accountId));
    const moduleNames = registry.entries.map(({ live, staged }) => (live ?? staged?.release)?.name);
    const needed = releases.filter(({ name, version }) =>
      moduleNames.includes(name)
        ? chosen.some((each) => each.name === name && each.version === version)
        : version === registry.shell,
    );
    await keepAssets(
      cache,
      needed.flatMap(({ urls }) => urls),
    );
    headers.set('x-offline-files', wholeMark);
  }
  await cache.put(offlinePagePath, new Response(html, { headers }));

  const current = new Set([offlinePagePath, ...releases.flatMap(({ urls }) => urls)]);
  for (const key of await cache.keys())
    if (!current.has(new URL(key.url).pathname)) await cache.delete(key);
}
