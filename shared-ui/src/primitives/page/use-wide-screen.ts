import { useSyncExternalStore } from 'react';

const wideScreenQuery = '(min-width: 768px)';

function subscribe(onChange: () => void): () => void {
  const media = matchMedia(wideScreenQuery);
  media.addEventListener('change', onChange);
  return () => {
    media.removeEventListener('change', onChange);
  };
}

/** False on a phone. Use it only where the markup differs; CSS does the rest. */
export function useWideScreen(): boolean {
  return useSyncExternalStore(subscribe, () => matchMedia(wideScreenQuery).matches);
}
