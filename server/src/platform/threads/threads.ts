import { availableParallelism } from 'node:os';
import { MB } from '@vetportal/contract/limits';
import { SECOND } from '../clock';
import { AppError, TooLargeError } from '../errors';
import { createFairQueue } from '../fair-queue';
import { getThreadModuleUrl } from './entry-points';
import { runInProcess } from './processes';
import { asBuffer, type Caps } from './task';

/** A module's exports, with each function returning a promise. */
type Threaded<Module> = {
  [Name in keyof Module]: Module[Name] extends (...input: infer Input) => infer Result
    ? (...input: Input) => Promise<Awaited<Result>>
    : never;
};

function createQueue(caps: Caps) {
  // At least two, so that one account's task never blocks everyone else's.
  const running = Math.min(Math.max(availableParallelism() - 1, 2), 4);
  return { caps, enqueue: createFairQueue({ running, runningPerOwner: 1, maxPerOwner: 50 }) };
}

/** Each kind of work has its own queue, so that short work never waits behind long. */
const queues = {
  /** Reads a file that a user sent, while they wait. */
  upload: createQueue({ processorMs: 15 * SECOND, bytes: 400 * MB }),
  /** Takes about a second, whatever the input. */
  short: createQueue({ processorMs: 15 * SECOND, bytes: 400 * MB }),
  /** Makes the smaller copies of pictures, which a list asks for many at a time. */
  resize: createQueue({ processorMs: 15 * SECOND, bytes: 400 * MB }),
  long: createQueue({ processorMs: 60 * SECOND, bytes: 400 * MB }),
};

export interface ThreadOptions {
  queue?: keyof typeof queues;
  /** Whom the work is for. Each account runs one task at a time; work without one shares a slot. */
  accountId?: number;
  /** Overrides the queue's caps. */
  caps?: Partial<Caps>;
  /** The error message for the user if a cap is exceeded. */
  tooComplex?: string;
}

const fileTooComplex =
  'This file takes too much time or memory to read. Save a smaller or simpler copy, then try that.';

/**
 * A proxy for the functions of a `*.thread.ts` module. Each call runs on a thread of a child
 * process, under caps on time and memory. Arguments and results must be plain data or a Buffer. An
 * `AppError` is rethrown to the caller.
 */
export function createThreadProxy<Module>(
  source: URL,
  options: ThreadOptions = {},
): Threaded<Module> {
  const { queue = 'upload', accountId = 'portal', tooComplex = fileTooComplex } = options;
  const module = getThreadModuleUrl(source);
  const caps = { ...queues[queue].caps, ...options.caps };

  async function run(name: string, ...input: unknown[]): Promise<unknown> {
    const task = { module, name, input, caps };
    const outcome = await queues[queue].enqueue(accountId, () => runInProcess(task));
    if ('result' in outcome) return asBuffer(outcome.result);
    if ('error' in outcome) throw new AppError(...outcome.error);
    if ('exceeded' in outcome) throw new TooLargeError(tooComplex, { code: 'too_complex' });
    throw Object.assign(Object(outcome.failure) as Error, { code: outcome.code });
  }
  return new Proxy({}, { get: (_, name: string) => run.bind(null, name) }) as Threaded<Module>;
}
