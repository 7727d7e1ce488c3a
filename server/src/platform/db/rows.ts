import { ConflictError } from '../errors';
import { unwrapQueryError } from '../log';

/** The row of a statement that always returns one, such as an insert with `returning`. */
export function expectOne<T>(rows: T[]): T {
  const [row] = rows;
  if (row === undefined) throw new Error('The statement returned no row.');
  return row;
}

/** Runs a statement, and turns a unique violation into a `ConflictError` on the form's `field`. */
export async function withDuplicateError<T>(
  statement: PromiseLike<T>,
  field: string,
  message: string,
): Promise<T> {
  try {
    return await statement;
  } catch (error) {
    throw getSqlState(error) === '23505'
      ? new ConflictError(message, { code: 'duplicate', field })
      : error;
  }
}

/** Newer PostgreSQL has a separate code, 23001, for a violation of `restrict`. */
export function isForeignKeyViolation(error: unknown): boolean {
  return getSqlState(error) === '23503' || getSqlState(error) === '23001';
}

/** Whether PostgreSQL ended the transaction to break a deadlock. */
export function isDeadlock(error: unknown): boolean {
  return getSqlState(error) === '40P01';
}

/** Whether the statement timed out waiting for a lock, or was ended to break a deadlock. */
export function isLockConflict(error: unknown): boolean {
  return getSqlState(error) === '55P03' || isDeadlock(error);
}

/** Whether the statement names a table or a column that does not exist. */
export function isUndefinedObject(error: unknown): boolean {
  return getSqlState(error) === '42P01' || getSqlState(error) === '42703';
}

function getSqlState(error: unknown): unknown {
  return (unwrapQueryError(error) as { code?: unknown }).code;
}
