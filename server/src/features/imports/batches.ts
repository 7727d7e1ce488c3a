import { setTimeout as pause } from 'node:timers/promises';

/** The embedded database serves nobody else during a batch, so others get this long between two. */
export const pauseForOthers = (): Promise<void> => pause(5);

export async function forEachBatch<Item>(
  items: readonly Item[],
  size: number,
  work: (batch: Item[]) => Promise<void> | void,
): Promise<void> {
  for (let first = 0; first < items.length; first += size) {
    if (first > 0) await pauseForOthers();
    await work(items.slice(first, first + size));
  }
}
