import { createElement, lazy as reactLazy, type ComponentType } from 'react';
import type { Lazy } from './declaration';
import { tryTwice } from './try-twice';

const resets = new Set<() => void>();

/** `React.lazy`, except that after a failed load the shell's Retry fetches the file again. */
export function lazy<Props extends object>(load: Lazy<Props>): ComponentType<Props> {
  const fresh = () =>
    reactLazy(() =>
      tryTwice(load).catch((error: unknown) => {
        resets.add(() => (current = fresh()));
        throw error;
      }),
    );
  let current: ComponentType<Props> = fresh();
  return function Loaded(props) {
    return createElement(current, props);
  };
}

/** Recreates each lazy component that failed to load, since `React.lazy` caches the rejection. */
export function forgetFailedLoads(): void {
  for (const reset of resets) reset();
  resets.clear();
}
