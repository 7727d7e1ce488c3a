import { availableParallelism, getPriority } from 'node:os';

/** For heavy work. Requests come first, though not so far that a busy machine would starve it. */
export const backgroundPriority = (): number => Math.min(getPriority() + 5, 19);

/**
 * How many pieces of one kind of native work may run at once. It runs at full priority on Node's
 * four background threads, which every read of a file needs too, so it must not take them all.
 */
export const nativeWorkAtOnce = Math.min(Math.max(availableParallelism() - 1, 1), 2);
