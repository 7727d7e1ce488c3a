import type { RegistryEntry } from '@vetportal/contract/manifest';
import { useEffect, useState } from 'react';
import { needsPageLoad, newestRegistry, refreshRegistry, registryInPage } from './registry';

/**
 * The registry in force. A newer one takes over only as the path changes: the page is being left
 * then, with its guards' consent, so no input is lost.
 */
export function useRegistry(pathname: string): RegistryEntry[] {
  const [held, setHeld] = useState({ pathname, registry: registryInPage, outdated: false });
  if (held.pathname !== pathname) {
    const outdated = needsPageLoad(held.registry, newestRegistry());
    setHeld({ pathname, registry: outdated ? held.registry : newestRegistry(), outdated });
  }

  useEffect(() => {
    if (held.outdated) location.reload();
    else void refreshRegistry({ onlyIfStale: true });
  }, [held]);

  useEffect(() => {
    const refreshIfVisible = () => {
      if (!document.hidden) void refreshRegistry();
    };
    document.addEventListener('visibilitychange', refreshIfVisible);
    return () => document.removeEventListener('visibilitychange', refreshIfVisible);
  }, []);

  return held.registry.entries;
}
