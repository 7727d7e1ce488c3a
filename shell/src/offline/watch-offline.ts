import { retryChunkLoad } from '@vetportal/module-kit/retry-chunk-load';
import { useLoginStore } from '../login/login-store';
import { getOfflineAccountId } from './offline-account';

/** Runs the offline features for as long as a vet is logged in. Nobody else loads their code. */
export function watchOffline(): void {
  let running: { accountId: number; controller: AbortController } | undefined;
  const follow = () => {
    const accountId = getOfflineAccountId();
    if (accountId === running?.accountId) return;
    running?.controller.abort();
    running = undefined;
    if (accountId === undefined) return;
    const controller = new AbortController();
    running = { accountId, controller };
    void retryChunkLoad(() => import('./start-offline')).then(({ startOffline }) =>
      startOffline(accountId, controller.signal),
    );
  };
  follow();
  useLoginStore.subscribe(follow);
}
