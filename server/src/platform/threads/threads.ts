import { availableParallelism } from 'node:os';
import { basename } from 'node:path';
import { Piscina } from 'piscina';
import { SECOND } from '../clock';
import { AppError } from '../errors';
import { asBuffer, type Outcome, type Task } from './task';

/** What a module exports, each function giving a promise. */
type Threaded<Module> = {
  [Name in keyof Module]: Module[Name] extends (...input: infer Input) => infer Result
    ? (...input: Input) => Promise<Awaited<Result>>
    : never;
};

// The build makes each `*.thread.ts` an entry point beside this code.
const isBundled = !import.meta.url.endsWith('.ts');
const beside = (name: string) => new URL(name, import.meta.url).href;

let pool: Piscina<Task, Outcome> | undefined;

function openPool(): Piscina<Task, Outcome> {
  return new Piscina({
    filename: beside(isBundled ? 'runner.thread.js' : 'from-source.js'),
    // A thread holds tens of megabytes, so none is kept waiting for long.
    minThreads: 0,
    idleTimeout: 10 * SECOND,
    // At least two, so that one long task does not hold up every short one.
    maxThreads: Math.min(Math.max(availableParallelism() - 1, 2), 4),
    atomics: 'disabled',
    recordTiming: false,
    execArgv: [],
  });
}

/**
 * The functions of a `*.thread.ts` module, run on a worker thread so that requests need not wait
 * for them. What they take and give must be plain data or a Buffer. An `AppError` passes through.
 */
export function inThread<Module>(source: URL): Threaded<Module> {
  const module = isBundled ? beside(`${basename(source.pathname, '.ts')}.js`) : source.href;
  async function run(name: string, ...input: unknown[]): Promise<unknown> {
    const outcome = await (pool ??= openPool()).run({ module, name, input });
    if ('error' in outcome) throw new AppError(...outcome.error);
    return asBuffer(outcome.result);
  }
  return new Proxy({}, { get: (_, name: string) => run.bind(null, name) }) as Threaded<Module>;
}
