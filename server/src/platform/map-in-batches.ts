import { setImmediate as yieldToEventLoop } from 'node:timers/promises';

const batchSize = 200;

/** `items.map(map)` for thousands of items, which lets other requests run between batches. */
export async function mapInBatches<Item, Result>(
  items: Iterable<Item>,
  map: (item: Item) => Result,
): Promise<Result[]> {
  const results: Result[] = [];
  for (const item of items) {
    if (results.push(map(item)) % batchSize === 0) await yieldToEventLoop();
  }
  return results;
}
