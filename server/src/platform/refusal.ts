export type RefusalStatus = 400 | 401 | 403 | 404 | 409 | 413 | 415 | 429;

/** Thrown when a caller asks for what cannot be done. The message is shown to them as it is. */
export class Refusal extends Error {
  constructor(
    readonly status: RefusalStatus,
    message: string,
    readonly fields?: Record<string, string>,
    readonly headers?: Record<string, string>,
  ) {
    super(message);
  }
}

/** A refusal that a form shows beside the field at fault. */
export function fieldRefusal(field: string, message: string, status: RefusalStatus = 400): Refusal {
  return new Refusal(status, message, { [field]: message });
}

/** The first of `rows`, or a 404 that names the missing `thing`. */
export function found<T>(rows: T[], thing: string): T {
  const [row] = rows;
  if (row === undefined) throw new Refusal(404, `There is no such ${thing}.`);
  return row;
}
