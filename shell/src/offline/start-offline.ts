import { serviceWorkerPath } from '@vetportal/contract/page';
import { canWorkOffline } from './support';
import { saveActiveAccountId } from './stores/device';

/** Starts what runs in the background for a vet. `signal` aborts when they are logged out. */
export async function startOffline(accountId: number, signal: AbortSignal): Promise<void> {
  if (signal.aborted) return;
  signal.addEventListener('abort', () => void saveActiveAccountId(undefined));
  await saveActiveAccountId(accountId);
  if (canWorkOffline) await navigator.serviceWorker.register(serviceWorkerPath);
}
