import { setTimeout as pause } from 'node:timers/promises';

/** Retries `attempt` until it no longer throws. After `seconds`, rethrows its last error. */
export async function eventually<T>(attempt: () => Promise<T> | T, seconds = 180): Promise<T> {
  const deadline = Date.now() + seconds * 1000;
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await pause(100);
    }
  }
}
