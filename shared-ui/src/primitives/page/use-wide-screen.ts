import { useCallback, useSyncExternalStore } from 'react';

function useMediaQuery(query: string): boolean {
  const subscribe = useCallback(
    (onChange: () => void) => {
      const media = matchMedia(query);
      media.addEventListener('change', onChange);
      return () => media.removeEventListener('change', onChange);
    },
    [query],
  );
  return useSyncExternalStore(
    subscribe,
    () => matchMedia(query).matches,
    () => false,
  );
}

/** False on a phone, and before hydration. Use it only where the markup differs; CSS does the rest. */
export function useWideScreen(): boolean {
  return useMediaQuery('(min-width: 768px)');
}

/** True on a phone that is held sideways, which may be as wide as a tablet. */
export function useSidewaysPhone(): boolean {
  return useMediaQuery('(orientation: landscape) and (max-height: 500px)');
}
