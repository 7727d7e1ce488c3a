import type { Destination, PageDestination } from '@vetportal/contract/destination';
import { findPreloadedExtensions, withExtensionReads } from '@vetportal/contract/extensions';
import type { Host } from '@vetportal/contract/host';
import type { Release } from '@vetportal/contract/manifest';
import { resolveReads } from '@vetportal/contract/page';
import { useEffect, useEffectEvent } from 'react';
import { readAhead } from '../api/read-ahead';
import { useLoginStore } from '../login/login-store';
import { preload } from '../modules/preload';
import { isPermitted } from './is-permitted';
import { predictNextPages } from './predict-next-pages';
import { prefetchWhenIdle } from './prefetch-when-idle';

/** On each navigation, preloads the page's files and data, and later prefetches the next pages. */
export function usePreloading(
  destination: Destination,
  releases: Release[],
  { location, login, permissions }: Host,
): void {
  const startPreloading = useEffectEvent((signal: AbortSignal) => {
    if (destination.kind !== 'page') return;
    preload(destination.release, destination.route);
    const findOffered = (page: PageDestination) => {
      // A visitor's next page may be the vet's home.
      const audience = page.route.audience.includes(login.audience) ? login.audience : 'vet';
      return findPreloadedExtensions(releases, page, audience).filter(({ extension }) =>
        isPermitted(extension, audience, permissions),
      );
    };
    const extensions = findOffered(destination);
    for (const { release, extension } of extensions) preload(release, extension, 'low');
    const reads = resolveReads(withExtensionReads(destination.route, extensions), location);
    readAhead(reads, useLoginStore.getState().token);
    const nextPages = predictNextPages(releases, login.audience, destination, permissions).flatMap(
      (page) => [
        page,
        ...findOffered(page).map(({ release, extension }) => ({ release, route: extension })),
      ],
    );
    // Errors are ignored: a file that was not prefetched is fetched when it is needed.
    prefetchWhenIdle(nextPages, signal).catch(() => undefined);
  });

  const route = destination.kind === 'page' && destination.route;
  useEffect(() => {
    const controller = new AbortController();
    startPreloading(controller.signal);
    return () => controller.abort();
  }, [route, location.pathname]);
}
