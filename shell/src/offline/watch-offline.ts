import { retryChunkLoad } from '@vetportal/module-kit/retry-chunk-load';
import { showAlert } from '../alerts/alert-store';
import { refetchInModules } from '../connection/connection-store';
import { useLoginStore } from '../login/login-store';
import { getOfflineAccountId } from './offline-account';
import { nothingStored, useOfflineStore } from './offline-store';
import { flushOutbox, loadOutbox, outboxEvents } from './outbox';
import { loadSavedItems } from './saved-items';
import { saveActiveAccountId } from './stores/device';
import { canWorkOffline } from './support';

const resendIntervalMs = 15_000;
/** So that the page's own files, calls and pictures go first. */
const upkeepDelayMs = 2000;

/** Where storage is blocked, the portal still works with a connection. */
const ignore = () => undefined;

// Safari and Firefox have no Background Sync, so the outbox is sent by the open page.
function start(accountId: number, signal: AbortSignal): void {
  const flush = () => void flushOutbox(accountId).catch(ignore);
  const flushIfWaiting = () => {
    const { outbox, connected } = useOfflineStore.getState();
    if (connected && !useLoginStore.getState().expired && outbox.some(({ failure }) => !failure))
      flush();
  };
  const load = () =>
    Promise.all([loadOutbox(accountId), loadSavedItems(accountId)]).then(flushIfWaiting, ignore);
  void load();
  // Another tab may have changed the databases.
  document.addEventListener('visibilitychange', () => void load(), { signal });
  addEventListener('online', flushIfWaiting, { signal });
  const timer = setInterval(flushIfWaiting, resendIntervalMs);
  const unsubscribe = useLoginStore.subscribe(flushIfWaiting);
  signal.addEventListener('abort', () => {
    clearInterval(timer);
    unsubscribe();
  });
  if (!canWorkOffline) return;
  new Promise((resolve) => setTimeout(resolve, upkeepDelayMs))
    .then(() => retryChunkLoad(() => import('./keep-current')))
    .then(({ keepDeviceCurrent }) => keepDeviceCurrent(accountId, signal))
    .catch(ignore);
}

/** Runs the offline features for as long as a vet is logged in. */
export function watchOffline(): void {
  let running: { accountId?: number; controller: AbortController } | undefined;
  const follow = () => {
    const accountId = getOfflineAccountId();
    if (running && accountId === running.accountId) return;
    running?.controller.abort();
    running = { accountId, controller: new AbortController() };
    useOfflineStore.setState(nothingStored);
    saveActiveAccountId(accountId).catch(ignore);
    if (accountId !== undefined) start(accountId, running.controller.signal);
  };
  follow();
  useLoginStore.subscribe(follow);
  outboxEvents.addEventListener('sent', () => {
    showAlert({ severity: 'success', message: 'What was waiting has been sent.' });
    refetchInModules();
  });
}
