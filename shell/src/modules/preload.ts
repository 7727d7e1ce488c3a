import { preloadsOf, type ManifestRoute, type Release } from '@vetportal/contract/manifest';

/** Preloads a page's files in parallel, instead of discovering each after the previous one runs. */
export function preload(release: Release, route: ManifestRoute): void {
  for (const attributes of preloadsOf(release, route)) {
    const inUse = requestsFor(attributes.href).some(
      ({ initiatorType }) => initiatorType !== 'fetch',
    );
    if (inUse || document.querySelector(`link[href="${attributes.href}"]`)) continue;
    const link = document.createElement('link');
    document.head.append(
      Object.assign(link, { rel: 'preload', crossOrigin: 'anonymous' }, attributes),
    );
  }
}

/**
 * Puts a page's files in the browser's cache, one at a time to leave bandwidth for whatever the
 * user does next. It uses `fetch` because Safari ignores `<link rel="prefetch">`.
 */
export async function prefetch(
  release: Release,
  route: ManifestRoute,
  stop: AbortSignal,
): Promise<void> {
  for (const { href } of preloadsOf(release, route)) {
    if (stop.aborted) return;
    if (requestsFor(href).length === 0) await (await fetch(href, { priority: 'low' })).blob();
  }
}

function requestsFor(href: string): PerformanceResourceTiming[] {
  return performance.getEntriesByName(location.origin + href) as PerformanceResourceTiming[];
}
