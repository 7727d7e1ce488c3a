import { withoutParameters } from '../log';

/** The row of a statement that always gives one, such as an insert with `returning`. */
export function only<T>(rows: T[]): T {
  const [row] = rows;
  if (row === undefined) throw new Error('The statement returned no row.');
  return row;
}

export function isDuplicate(error: unknown): boolean {
  return stateOf(error) === '23505';
}

/** Whether a foreign key refused the change. Newer PostgreSQL has its own code for `restrict`. */
export function isBrokenReference(error: unknown): boolean {
  return stateOf(error) === '23503' || stateOf(error) === '23001';
}

function stateOf(error: unknown): unknown {
  return (withoutParameters(error) as { code?: unknown }).code;
}
