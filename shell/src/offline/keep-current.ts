import { serviceWorkerPath } from '@vetportal/contract/page';
import { useConnection } from '../connection/connection-store';
import { toResponseKey, trimResponses } from './responses';
import { loadSavedItems } from './saved-items';
import { keepAppFiles, keepLoadedAssets } from './saving/app-files';
import { updateItem } from './saving/saving';
import { hasSentLateCalls, outboxEvents } from './outbox';
import { responseEvents } from './vet-request';

const retryIntervalMs = 60_000;

/** Keeps the device able to open the portal, and its saved items current, until `signal` aborts. */
export async function keepDeviceCurrent(accountId: number, signal: AbortSignal): Promise<void> {
  if (signal.aborted) return;

  type Item = Awaited<ReturnType<typeof loadSavedItems>>[number];
  const update = (isDue: (item: Item) => boolean, rereads = false) =>
    loadSavedItems(accountId)
      .then(async (items) => {
        if (useConnection.getState().lost) return;
        for (const item of items.filter(isDue))
          await updateItem(accountId, item.plan.id, { rereads });
      })
      .catch(() => undefined);

  addEventListener('online', () => void update(() => true), { signal });
  outboxEvents.addEventListener('sent', () => void update(() => true, true), { signal });
  // A page has read a course afresh, so a chapter of it may have been unlocked.
  responseEvents.addEventListener(
    'kept',
    (event) => {
      const key = (event as CustomEvent<string>).detail;
      void update(
        ({ plan }) =>
          plan.extent !== null &&
          plan.reads.some((read) => read.body && toResponseKey(read) === key),
      );
    },
    { signal },
  );
  const timer = setInterval(
    () => void update(({ status }) => status === 'paused'),
    retryIntervalMs,
  );
  signal.addEventListener('abort', () => clearInterval(timer));

  keepLoadedAssets(signal);
  await navigator.serviceWorker.register(serviceWorkerPath).catch(() => undefined);
  const items = await loadSavedItems(accountId);
  await trimResponses(
    accountId,
    items.flatMap(({ plan }) => plan.reads),
  );
  // The outbox may have been sent before this code had loaded.
  await update(() => true, hasSentLateCalls());
  await keepAppFiles(
    accountId,
    items.some((item) => item.update),
  );
}
