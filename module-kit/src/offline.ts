import type { Call, Input } from '@vetportal/contract/call';
import type { OfflineState } from '@vetportal/contract/offline';
import { useSyncExternalStore } from 'react';
import { useHost } from './host';

const nothingOffline: OfflineState = { connected: true, items: [], files: [], outbox: [] };
const withoutOffline = { subscribe: () => () => undefined, getState: () => nothingOffline };

/** The connection, and what a vet's device has saved or not yet sent. */
export function useOffline(): OfflineState {
  const { subscribe, getState } = useHost().offline ?? withoutOffline;
  return useSyncExternalStore(subscribe, getState, withoutOffline.getState);
}

/** The bodies of the calls to `call` that are waiting in the outbox, the latest first. */
export function useWaiting<C extends Call>(call: C): Input<C>['body' & keyof Input<C>][] {
  return useOffline()
    .outbox.filter(({ url, failure }) => url === call.path && !failure)
    .map(({ body }) => body as Input<C>['body' & keyof Input<C>])
    .reverse();
}
