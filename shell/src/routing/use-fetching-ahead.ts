import type { Destination } from '@vetportal/contract/destination';
import type { Host } from '@vetportal/contract/host';
import type { Release } from '@vetportal/contract/manifest';
import { readsAt } from '@vetportal/contract/page';
import { useEffect, useEffectEvent } from 'react';
import { readAhead } from '../api/read-ahead';
import { useLoginStore } from '../login/login-store';
import { preload } from '../modules/preload';
import { likelyNext } from './likely-next';
import { prefetchWhenIdle } from './prefetch-when-idle';

/** On each navigation, preloads the page's files and data, and later prefetches the next pages. */
export function useFetchingAhead(
  here: Destination,
  releases: Release[],
  { location, login }: Host,
): void {
  const arrive = useEffectEvent((left: AbortSignal) => {
    if (here.kind !== 'page') return;
    preload(here.release, here.route);
    readAhead(readsAt(here.route, location), useLoginStore.getState().token);
    // Errors are ignored: a file that was not prefetched is fetched when it is needed.
    prefetchWhenIdle(likelyNext(releases, login.audience, here), left).catch(() => undefined);
  });

  const route = here.kind === 'page' && here.route;
  useEffect(() => {
    const visit = new AbortController();
    arrive(visit.signal);
    return () => visit.abort();
  }, [route, location.pathname]);
}
