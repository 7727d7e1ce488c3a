import { useEffect, useState, type ComponentType } from 'react';
import type { Lazy } from './declaration';
import { tryTwice } from './try-twice';

const loaded = new WeakMap<object, unknown>();

async function fetchComponent<Props>(load: Lazy<Props>): Promise<void> {
  loaded.set(load, (await load()).default);
}

/** Loads a component before its first render. Errors are left for `useLazyComponent` to handle. */
export function loadAhead<Props>(load: Lazy<Props>): Promise<void> {
  return fetchComponent(load).catch(() => undefined);
}

/**
 * The component, once it has loaded. Unlike `React.lazy` this caches no failure, so the shell's
 * Retry fetches again, and no Suspense fallback delays a page that is ready.
 */
export function useLoaded<Props>(load: Lazy<Props>): ComponentType<Props> | undefined {
  const [outcome, setOutcome] = useState<{ load: Lazy<Props>; error?: Error }>();
  const component = loaded.get(load) as ComponentType<Props> | undefined;

  useEffect(() => {
    if (component) return;
    let wanted = true;
    tryTwice(() => fetchComponent(load)).then(
      () => {
        if (wanted) setOutcome({ load });
      },
      (error: unknown) => {
        if (wanted) setOutcome({ load, error: error as Error });
      },
    );
    return () => {
      wanted = false;
    };
  }, [load, component]);

  if (outcome?.load === load && outcome.error) throw outcome.error;
  return component;
}
