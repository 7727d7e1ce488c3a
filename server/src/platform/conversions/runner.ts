import { SECOND } from '../clock';
import type { Platform } from '../platform';
import { repeatUntilAborted } from '../repeat';
import { convertNext } from './convert';
import { hasUnfinishedConversions, syncConversions } from './queue';

const pollInterval = 3 * SECOND;

/**
 * Converts videos until the returned function is called. Not as pg-boss jobs, which run side by
 * side in every process. A process that serves leaves the work to a running worker.
 */
export function startConverting(
  platform: Platform,
  { isWorker }: { isWorker: boolean },
): () => Promise<void> {
  const { db, log, converters } = platform;
  const controller = new AbortController();
  const { signal } = controller;

  const repeat = (interval: number, step: () => Promise<unknown>) =>
    repeatUntilAborted(signal, interval, () =>
      step().catch((err: unknown) => log.warn({ err }, 'Videos could not be converted just now')),
    );

  let isSynced = false;
  async function convert(): Promise<boolean> {
    if (!isSynced) await syncConversions(db);
    isSynced = true;
    if (!(await hasUnfinishedConversions(db))) return false;
    return (isWorker || !(await converters.isWorkerRunning())) && convertNext(platform, signal);
  }

  const running = converters
    .findLocal()
    .then(
      (ffmpeg) =>
        ffmpeg &&
        Promise.all([
          repeat(pollInterval, convert),
          isWorker && repeat(15 * SECOND, () => converters.reportWorker()),
        ]),
    );
  return async () => {
    controller.abort();
    await running;
  };
}
