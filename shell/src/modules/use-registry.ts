import type { RegistryEntry } from '@vetportal/contract/manifest';
import { useEffect, useState } from 'react';
import { needsPageLoad, getLatestRegistry, refreshRegistry, embeddedRegistry } from './registry';

/**
 * The active registry. A newer one is applied only when the path changes: the leave guards have
 * allowed that navigation, so no input is lost.
 */
export function useRegistry(pathname: string): RegistryEntry[] {
  const [active, setActive] = useState({ pathname, registry: embeddedRegistry, outdated: false });
  if (active.pathname !== pathname) {
    const outdated = needsPageLoad(active.registry, getLatestRegistry());
    setActive({ pathname, registry: outdated ? active.registry : getLatestRegistry(), outdated });
  }

  useEffect(() => {
    if (active.outdated) location.reload();
    else void refreshRegistry({ onlyIfStale: true });
  }, [active]);

  useEffect(() => {
    const refreshIfVisible = () => {
      if (!document.hidden) void refreshRegistry();
    };
    document.addEventListener('visibilitychange', refreshIfVisible);
    return () => document.removeEventListener('visibilitychange', refreshIfVisible);
  }, []);

  return active.registry.entries;
}
