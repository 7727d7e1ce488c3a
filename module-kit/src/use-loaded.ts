import { useEffect, useState, type ComponentType } from 'react';
import type { Lazy } from './declaration';
import { tryTwice } from './try-twice';

const loaded = new WeakMap<object, unknown>();

/**
 * The component, once its files have come. Unlike `React.lazy` this remembers no failure, so the
 * shell's Retry fetches again, and it does not hold a finished page back behind a fallback.
 */
export function useLoaded<Props>(load: Lazy<Props>): ComponentType<Props> | undefined {
  const [outcome, setOutcome] = useState<{ load: Lazy<Props>; error?: Error }>();

  useEffect(() => {
    let wanted = true;
    tryTwice(load).then(
      (exports) => {
        loaded.set(load, exports.default);
        if (wanted) setOutcome({ load });
      },
      (error: unknown) => {
        if (wanted) setOutcome({ load, error: error as Error });
      },
    );
    return () => {
      wanted = false;
    };
  }, [load]);

  if (outcome?.load === load && outcome.error) throw outcome.error;
  return loaded.get(load) as ComponentType<Props> | undefined;
}
