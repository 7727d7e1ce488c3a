/** What went wrong, in general terms. `http/error-handler.ts` maps each to an HTTP status. */
export type ErrorKind =
  | 'invalid_input'
  | 'not_logged_in'
  | 'forbidden'
  | 'not_found'
  | 'conflict'
  | 'too_large'
  | 'unsupported_type'
  | 'rate_limited';

export interface ErrorDetails {
  /**
   * A stable snake_case name, for an error that callers must distinguish from others of its kind.
   */
  code?: string;
  /** The field of the form beside which the message belongs. */
  field?: string;
  /** A message for each invalid field. */
  fields?: Record<string, string>;
  retryAfterSeconds?: number;
}

/** An error caused by the request, not the server. Its message is shown to the caller unchanged. */
export class AppError extends Error {
  readonly code: string;
  readonly fields?: Record<string, string>;
  readonly retryAfterSeconds?: number;

  constructor(
    readonly kind: ErrorKind,
    message: string,
    { code = kind, field, fields, retryAfterSeconds }: ErrorDetails = {},
  ) {
    super(message);
    this.code = code;
    this.fields = field === undefined ? fields : { [field]: message };
    this.retryAfterSeconds = retryAfterSeconds;
  }
}

const createErrorClass = (kind: ErrorKind) =>
  class extends AppError {
    constructor(message: string, details?: ErrorDetails) {
      super(kind, message, details);
    }
  };

export class ValidationError extends createErrorClass('invalid_input') {}
export class UnauthorizedError extends createErrorClass('not_logged_in') {}
export class ForbiddenError extends createErrorClass('forbidden') {}
export class NotFoundError extends createErrorClass('not_found') {}
/** A duplicate, something still in use, or something that has changed meanwhile. */
export class ConflictError extends createErrorClass('conflict') {}
export class TooLargeError extends createErrorClass('too_large') {}
export class UnsupportedTypeError extends createErrorClass('unsupported_type') {}
export class RateLimitError extends createErrorClass('rate_limited') {}

/** The same error, shown beside `field`. One that is not an `AppError` is returned as it is. */
export function toFieldError(field: string, error: unknown): unknown {
  if (!(error instanceof AppError)) return error;
  const { kind, message, code, retryAfterSeconds } = error;
  return new AppError(kind, message, { code, field, retryAfterSeconds });
}

/** The first of `rows`. If there is none, throws a `NotFoundError` that names `label`. */
export function firstOrNotFound<T>(rows: T[], label: string): T {
  const [row] = rows;
  if (row === undefined) throw new NotFoundError(`There is no such ${label}.`);
  return row;
}
