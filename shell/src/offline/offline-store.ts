import type { OfflineState } from '@vetportal/contract/offline';
import { create } from 'zustand';
import { useConnection } from '../connection/connection-store';

export const nothingStored = { items: [], files: [], outbox: [] };

/** What the device has for the vet who is logged in. The databases are the truth, and this their copy. */
export const useOfflineStore = create<OfflineState>(() => ({ connected: true, ...nothingStored }));

useConnection.subscribe(({ lost }) => useOfflineStore.setState({ connected: !lost }));
