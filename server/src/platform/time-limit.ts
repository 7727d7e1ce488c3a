import { TimeLimitError } from './outage';

/** Rejects if `work` takes over `limit` milliseconds. The work itself is not stopped. */
export function withTimeLimit<T>(what: string, limit: number, work: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new TimeLimitError(what)), limit);
    work.finally(() => clearTimeout(timer)).then(resolve, reject);
  });
}
