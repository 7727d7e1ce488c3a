import { parentPort } from 'node:worker_threads';
import { AppError } from '../errors';
import { asBuffer, type Outcome, type Task } from './task';

async function run({ module, name, input }: Task): Promise<Outcome> {
  try {
    const { [name]: work } = (await import(module)) as Record<string, unknown>;
    if (typeof work !== 'function') throw new Error(`${module} exports no function ${name}.`);
    return { result: await Reflect.apply(work, undefined, input.map(asBuffer)) };
  } catch (error) {
    if (!(error instanceof AppError)) {
      return { failure: error, code: (error as NodeJS.ErrnoException | undefined)?.code };
    }
    const { kind, message, code, fields, retryAfterSeconds } = error;
    return { error: [kind, message, { code, fields, retryAfterSeconds }] };
  }
}

parentPort?.on('message', (task: Task) => {
  void run(task).then((outcome) => parentPort?.postMessage(outcome));
});
