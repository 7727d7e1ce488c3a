import pLimit, { type LimitFunction } from 'p-limit';
import { RateLimitError } from './errors';

/** Runs `work` when it is its owner's turn, or refuses with 429 if they have too much waiting. */
export type FairQueue = <T>(owner: string | number, work: () => Promise<T>) => Promise<T>;

interface QueueLimits {
  /** How many pieces of work run at once, of all owners together. Without it, any number. */
  running?: number;
  runningPerOwner: number;
  /** The most that one owner may have running and waiting together. */
  maxPerOwner: number;
}

/** Each owner's work waits in a queue of its own, so a long one delays nobody else's. */
export function createFairQueue(limits: QueueLimits): FairQueue {
  const shared = limits.running ? pLimit(limits.running) : undefined;
  const owners = new Map<string | number, { limit: LimitFunction; count: number }>();

  return async (owner, work) => {
    const queue = owners.get(owner) ?? { limit: pLimit(limits.runningPerOwner), count: 0 };
    if (queue.count >= limits.maxPerOwner) {
      throw new RateLimitError('You have too many requests under way. Try again in a moment.', {
        code: 'too_many_at_once',
        retryAfterSeconds: 5,
      });
    }
    owners.set(owner, queue);
    queue.count++;
    try {
      return await queue.limit(() => (shared ? shared(work) : work()));
    } finally {
      if (--queue.count === 0) owners.delete(owner);
    }
  };
}
