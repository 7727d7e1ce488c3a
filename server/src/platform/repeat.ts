import { setTimeout as pause } from 'node:timers/promises';

/**
 * Runs `step` again and again until `signal` aborts, with a pause of `interval` ms after each run.
 * A step that has more to do returns a truthy value, which skips the pause.
 */
export async function repeatUntilAborted(
  signal: AbortSignal,
  interval: number,
  step: () => Promise<unknown>,
): Promise<void> {
  while (!signal.aborted) {
    const hasMore = await step();
    if (!hasMore) await pause(interval, undefined, { signal }).catch(() => undefined);
  }
}
