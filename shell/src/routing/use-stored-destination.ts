import type { Audience } from '@vetportal/contract/audience';
import { resolveDestination } from '@vetportal/contract/destination';
import type { Host } from '@vetportal/contract/host';
import type * as calls from '@vetportal/contract/login-state';
import type { Release } from '@vetportal/contract/manifest';
import { useEffect } from 'react';
import { request } from '../api/request';
import { useDestinationStore } from '../login/destination-store';

const clearUrl: typeof calls.clearDestination.path = '/api/login/clear_destination/';

function markUsed(): void {
  if (useDestinationStore.getState().isUsed) return;
  useDestinationStore.setState({ isUsed: true });
  // After a failure the server still has it, and it opens once more on a later visit.
  request({ method: 'POST', url: clearUrl }).catch(() => undefined);
}

/**
 * The page to open instead of the home page, for a vet who asked for it before they were approved.
 * It is forgotten once they have gone there, or to any other page that needed the approval.
 */
export function useStoredDestination(
  releases: readonly Release[],
  { location, login }: Pick<Host, 'location' | 'login'>,
): string | undefined {
  const { accountId, path, isUsed } = useDestinationStore();
  const isDue = login.audience === 'vet' && login.account?.id === accountId && !isUsed;
  const isHome = location.pathname === '/';
  const opensFor = (audience: Audience) =>
    resolveDestination(releases, location, audience).kind === 'page';
  const hasArrived =
    isDue && (path === location.pathname || (opensFor('vet') && !opensFor('awaiting')));

  useEffect(() => {
    // Only on leaving the home page, which would otherwise show for a moment.
    if (isDue && isHome) return markUsed;
    if (hasArrived) markUsed();
    return undefined;
  }, [isDue, isHome, hasArrived]);

  return isDue && isHome ? path : undefined;
}
