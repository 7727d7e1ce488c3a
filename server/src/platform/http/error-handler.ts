import type { Failure } from '@vetportal/contract/call';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { isForeignKeyViolation } from '../db/rows';
import { AppError, ConflictError, type ErrorKind } from '../errors';
import { unwrapQueryError } from '../log';
import { describeOutage } from '../outage';

const statusByKind: Record<ErrorKind, number> = {
  invalid_input: 400,
  not_logged_in: 401,
  forbidden: 403,
  not_found: 404,
  conflict: 409,
  too_large: 413,
  unsupported_type: 415,
  rate_limited: 429,
};

/** The request body has stalled, or is arriving too slowly. */
export class SlowSenderError extends Error {
  constructor() {
    super('This took too long to send. Check your connection, then try again.');
  }
}

/** Maps an HTTP status below 500, as libraries report errors, to an error kind. */
export function toErrorKind(status: number): ErrorKind {
  const kinds = Object.keys(statusByKind) as ErrorKind[];
  return kinds.find((kind) => statusByKind[kind] === status) ?? 'invalid_input';
}

/** Undefined if the fault is the server's, and not the caller's. */
function toAppError(error: unknown): AppError | undefined {
  if (error instanceof AppError) return error;
  if (isForeignKeyViolation(error)) {
    return new ConflictError(
      'Something that this depends on has just changed. Reload and try again.',
    );
  }
  const { statusCode = 500, message } = error as { statusCode?: number; message: string };
  return statusCode < 500 ? new AppError(toErrorKind(statusCode), message) : undefined;
}

/** Sends every error in the same shape. The details of a server fault are logged, never sent. */
export function sendErrorResponse(
  error: unknown,
  request: FastifyRequest,
  reply: FastifyReply,
): void {
  const send = (status: number, failure: Failure) => {
    reply.removeHeader('content-disposition').removeHeader('content-encoding');
    reply.code(status).type('application/json').header('cache-control', 'no-store').send(failure);
  };

  if (error instanceof SlowSenderError) {
    send(408, { message: error.message, code: 'request_timeout' });
    return;
  }
  const appError = toAppError(error);
  if (appError) {
    const { kind, message, code, fields, retryAfterSeconds } = appError;
    if (retryAfterSeconds) reply.header('retry-after', String(retryAfterSeconds));
    send(statusByKind[kind], { message, code, fields });
    return;
  }
  request.log.error({ err: error }, unwrapQueryError(error).message);
  const outage = describeOutage(error);
  if (outage) send(503, { message: outage, code: 'unavailable' });
  else {
    const message = 'Something went wrong on our side. Please try again.';
    send(500, { message, code: 'internal_error' });
  }
}
