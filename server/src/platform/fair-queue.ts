import pLimit, { type LimitFunction } from 'p-limit';
import { RateLimitError } from './errors';

/** Queues `work` for its owner. Throws a `RateLimitError` if that owner's queue is full. */
export type FairQueue = <T>(owner: string | number, work: () => Promise<T>) => Promise<T>;

interface QueueLimits {
  /** How many tasks run concurrently, across all owners. Unlimited by default. */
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
