import { setPriority } from 'node:os';
import { AppError } from '../errors';
import { backgroundPriority } from './priority';
import { asBuffer, type Outcome, type Task } from './task';

// Only on Linux is a priority the thread's own, and not the whole process's.
if (process.platform === 'linux') setPriority(backgroundPriority());

export default async function run({ module, name, input }: Task): Promise<Outcome> {
  const { [name]: work } = (await import(module)) as Record<string, unknown>;
  if (typeof work !== 'function') throw new Error(`${module} exports no function ${name}.`);
  try {
    return { result: await Reflect.apply(work, undefined, input.map(asBuffer)) };
  } catch (error) {
    if (!(error instanceof AppError)) throw error;
    const { kind, message, code, fields, retryAfterSeconds } = error;
    return { error: [kind, message, { code, fields, retryAfterSeconds }] };
  }
}
