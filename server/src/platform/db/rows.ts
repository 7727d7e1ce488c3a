import { ConflictError } from '../errors';
import { withoutParameters } from '../log';

/** The row of a statement that always returns one, such as an insert with `returning`. */
export function only<T>(rows: T[]): T {
  const [row] = rows;
  if (row === undefined) throw new Error('The statement returned no row.');
  return row;
}

/** Runs a statement, and turns a unique violation into a `ConflictError` on the form's `field`. */
export async function refusingDuplicates<T>(
  statement: PromiseLike<T>,
  field: string,
  message: string,
): Promise<T> {
  try {
    return await statement;
  } catch (error) {
    throw stateOf(error) === '23505'
      ? new ConflictError(message, { code: 'duplicate', field })
      : error;
  }
}

/** Newer PostgreSQL has a separate code, 23001, for a violation of `restrict`. */
export function isBrokenReference(error: unknown): boolean {
  return stateOf(error) === '23503' || stateOf(error) === '23001';
}

/** Whether PostgreSQL ended the transaction to break a deadlock. */
export function isDeadlock(error: unknown): boolean {
  return stateOf(error) === '40P01';
}

/** Whether the statement timed out waiting for a lock, or was ended to break a deadlock. */
export function isLockClash(error: unknown): boolean {
  return stateOf(error) === '55P03' || isDeadlock(error);
}

function stateOf(error: unknown): unknown {
  return (withoutParameters(error) as { code?: unknown }).code;
}
