import { setImmediate as yieldToEventLoop } from 'node:timers/promises';

/** Small, because writing a batch blocks the process, as reading it does on the embedded database. */
const batchSize = 150;

/**
 * Reads a long list a batch at a time, and lets other requests run in between. `loadBatch` returns
 * the `limit` rows that follow `last`, in an order that an index provides.
 */
export async function* readInBatches<Row>(
  loadBatch: (last: Row | undefined, limit: number) => PromiseLike<Row[]>,
): AsyncGenerator<Row[]> {
  let batch: Row[] = [];
  do {
    batch = await loadBatch(batch.at(-1), batchSize);
    if (batch.length > 0) yield batch;
    await yieldToEventLoop();
  } while (batch.length === batchSize);
}
