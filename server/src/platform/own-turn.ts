import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import pLimit from 'p-limit';

const oneAtATime = pLimit(1);

/**
 * Resolves for one caller in each turn of the event loop. Work that arrives in a burst waits for it,
 * so that requests are served in between.
 */
export const waitForOwnTurn = (): Promise<void> => oneAtATime(() => yieldToEventLoop());
