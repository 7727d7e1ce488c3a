import { setImmediate as yieldToEventLoop } from 'node:timers/promises';

/** A request needs several turns of the event loop, and waits for a batch in each. */
const batchMs = 1;

/** `items.map(map)` for thousands of items, which lets other requests run between batches. */
export async function mapInBatches<Item, Result>(
  items: Iterable<Item>,
  map: (item: Item) => Result,
): Promise<Result[]> {
  const results: Result[] = [];
  let batchStart = performance.now();
  for (const item of items) {
    results.push(map(item));
    if (performance.now() - batchStart < batchMs) continue;
    await yieldToEventLoop();
    batchStart = performance.now();
  }
  return results;
}
