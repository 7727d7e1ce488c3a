import { getPriority } from 'node:os';

/** For heavy work. Requests come first, though not so far that a busy machine would starve it. */
export const backgroundPriority = (): number => Math.min(getPriority() + 5, 19);
