import { getPreloadLinks, type ManifestRoute, type Release } from '@vetportal/contract/manifest';

/** A route or an extension. */
export type Preloadable = Pick<ManifestRoute, 'preload'>;

/** Preloads a page's files in parallel, instead of discovering each after the previous one runs. */
export function preload(release: Release, route: Preloadable, fetchPriority = 'auto'): void {
  for (const attributes of getPreloadLinks(release, route)) {
    const inUse = getResourceTimings(attributes.href).some(
      ({ initiatorType }) => initiatorType !== 'fetch',
    );
    if (inUse || document.querySelector(`link[href="${attributes.href}"]`)) continue;
    const link = document.createElement('link');
    document.head.append(
      Object.assign(link, { rel: 'preload', crossOrigin: 'anonymous', fetchPriority }, attributes),
    );
  }
}

/**
 * Puts a page's files in the browser's cache, one at a time to leave bandwidth for whatever the
 * user does next. It uses `fetch` because Safari ignores `<link rel="prefetch">`.
 */
export async function prefetch(
  release: Release,
  route: Preloadable,
  signal: AbortSignal,
): Promise<void> {
  for (const { href } of getPreloadLinks(release, route)) {
    if (signal.aborted) return;
    if (getResourceTimings(href).length === 0)
      await (await fetch(href, { priority: 'low' })).blob();
  }
}

function getResourceTimings(href: string): PerformanceResourceTiming[] {
  return performance.getEntriesByName(location.origin + href) as PerformanceResourceTiming[];
}
