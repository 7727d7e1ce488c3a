import type { RegistryEntry } from '@vetportal/contract/manifest';
import { useEffect, useState } from 'react';
import { needsPageLoad, newestRegistry, refreshRegistry, registryInPage } from './registry';

/**
 * The active registry. A newer one is applied only when the path changes: the leave guards have
 * allowed that navigation, so no input is lost.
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
