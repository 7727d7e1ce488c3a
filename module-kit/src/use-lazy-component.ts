import { useEffect, useState, type ComponentType } from 'react';
import type { ComponentLoader } from './declaration';
import { retryChunkLoad } from './retry-chunk-load';

const loadedComponents = new WeakMap<object, unknown>();

async function fetchComponent<Props>(load: ComponentLoader<Props>): Promise<void> {
  loadedComponents.set(load, (await load()).default);
}

/** Loads a component before its first render. Errors are left for `useLazyComponent` to handle. */
export function preloadComponent<Props>(load: ComponentLoader<Props>): Promise<void> {
  return fetchComponent(load).catch(() => undefined);
}

/**
 * The component, once it has loaded. Unlike `React.lazy` this caches no failure, so the shell's
 * Retry fetches again, and no Suspense fallback delays a page that is ready.
 */
export function useLazyComponent<Props>(
  load: ComponentLoader<Props>,
): ComponentType<Props> | undefined {
  const [outcome, setOutcome] = useState<{ load: ComponentLoader<Props>; error?: Error }>();
  const component = loadedComponents.get(load) as ComponentType<Props> | undefined;

  useEffect(() => {
    if (component) return;
    let active = true;
    retryChunkLoad(() => fetchComponent(load)).then(
      () => {
        if (active) setOutcome({ load });
      },
      (error: unknown) => {
        if (active) setOutcome({ load, error: error as Error });
      },
    );
    return () => {
      active = false;
    };
  }, [load, component]);

  if (outcome?.load === load && outcome.error) throw outcome.error;
  return component;
}
