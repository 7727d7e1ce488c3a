import { createElement, lazy as reactLazy, type ComponentType } from 'react';
import type { ComponentLoader } from './declaration';
import { retryChunkLoad } from './retry-chunk-load';

const resets = new Set<() => void>();

/** `React.lazy`, except that after a failed load the shell's Retry fetches the file again. */
export function lazy<Props extends object>(load: ComponentLoader<Props>): ComponentType<Props> {
  const createLazyComponent = () =>
    reactLazy(() =>
      retryChunkLoad(load).catch((error: unknown) => {
        resets.add(() => (current = createLazyComponent()));
        throw error;
      }),
    );
  let current: ComponentType<Props> = createLazyComponent();
  return function LazyComponent(props) {
    return createElement(current, props);
  };
}

/** Recreates each lazy component that failed to load, since `React.lazy` caches the rejection. */
export function resetFailedLoads(): void {
  for (const reset of resets) reset();
  resets.clear();
}
