import { availableParallelism, getPriority } from 'node:os';

/** The OS priority of heavy work: below requests, but not so low that it would starve. */
export const getBackgroundPriority = (): number => Math.min(getPriority() + 5, 19);

/**
 * How many native tasks of one kind may run concurrently. They run at full priority in libuv's pool
 * of four threads, which file reads need too, so they must not take them all.
 */
export const nativeConcurrency = Math.min(Math.max(availableParallelism() - 1, 1), 2);
