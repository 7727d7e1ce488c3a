import type { Release } from '@vetportal/contract/manifest';
import { prefetch, type Preloadable } from '../modules/preload';

const pollIntervalMs = 2000;

/** Prefetches these pages' files once the current page has loaded, unless aborted first. */
export async function prefetchWhenIdle(
  pages: { release: Release; route: Preloadable }[],
  signal: AbortSignal,
): Promise<void> {
  const { connection } = navigator as { connection?: { saveData?: boolean } };
  if (connection?.saveData) return;
  do {
    await new Promise((resolve) => setTimeout(resolve, pollIntervalMs));
  } while (!signal.aborted && document.querySelector('main [aria-label="Loading"]'));
  if ('requestIdleCallback' in window) await new Promise((resolve) => requestIdleCallback(resolve));
  for (const { release, route } of pages) await prefetch(release, route, signal);
}
