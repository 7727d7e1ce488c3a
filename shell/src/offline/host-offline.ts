import type { HostOffline } from '@vetportal/contract/offline';
import { getOfflineAccountId } from './offline-account';
import { useOfflineStore } from './offline-store';
import { discardCall } from './outbox';
import { canWorkOffline } from './support';

const loadSaving = () => import('./saving/saving');
const getAccountId = () => getOfflineAccountId() ?? 0;

export const hostOffline: HostOffline = {
  canSave: canWorkOffline,
  getState: useOfflineStore.getState,
  subscribe: useOfflineStore.subscribe,
  save: async (plan, update) => (await loadSaving()).saveItem(getAccountId(), plan, update),
  resume: async (id) => (await loadSaving()).resumeItem(getAccountId(), id),
  remove: async (id) => (await loadSaving()).removeItem(getAccountId(), id),
  readFile: async (url) => (await loadSaving()).readSavedFile(getAccountId(), url),
  discard: (id) => discardCall(getAccountId(), id),
};
