import { SECOND } from '../clock';
import type { Db } from '../db/database';
import { repeatUntilAborted } from '../repeat';
import { listDueQueues } from './pg-boss-tables';

/**
 * Calls `wake` each second for every queue that has a due job, until the returned function is
 * called. pg-boss would ask each queue in turn, which keeps an idle portal busy.
 */
export function startPolling(db: Db, wake: (queue: string) => void): () => Promise<void> {
  const controller = new AbortController();
  const polling = repeatUntilAborted(controller.signal, SECOND, async () => {
    // The heartbeat logs a database that is down.
    for (const queue of await listDueQueues(db).catch(() => [])) wake(queue);
  });
  return () => {
    controller.abort();
    return polling;
  };
}
