import { maxFormBytes, MB } from '@vetportal/contract/limits';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { MINUTE, SECOND } from '../clock';
import { TooLargeError } from '../errors';
import { TimeLimitError } from '../outage';
import { sendErrorResponse, SlowSenderError } from './error-handler';

/** In milliseconds. */
export interface TimeLimits {
  /** In each such period, a body must advance by `minProgressBytes`. */
  sending: number;
  /** For the response to begin, from when the body has arrived. */
  responding: number;
  /** The same, for a route that accepts or generates files. */
  respondingWithFiles: number;
  /** For one statement on PostgreSQL, including those of jobs. */
  statement: number;
}

export const defaultTimeLimits: TimeLimits = {
  sending: MINUTE,
  // The shell gives up at 60 s, and would blame the connection.
  responding: 50 * SECOND,
  respondingWithFiles: 5 * MINUTE,
  statement: MINUTE,
};

/** Half a kB a second, a tenth of what a 2G line carries. */
const minProgressBytes = 30_000;
/** A browser reads an error only after sending everything, and its largest form is 25 MB. */
const maxDiscardedBytes = 32 * MB;
/** For a form's boundaries and headers, and what the socket has read ahead. */
const framingBytes = 2 * MB;

declare module 'fastify' {
  interface FastifyContextConfig {
    /** Whether the route accepts or generates files, which may take minutes. */
    handlesFiles?: boolean;
    /** The maximum total size of the files in one request. */
    maxFileBytes?: number;
    /** Whether a stalled sender is cut off with no response, which makes a browser resume. */
    isResumable?: boolean;
  }
  interface FastifyRequest {
    deadline: Deadline;
  }
}

/** Lets work stop when its request has timed out or been aborted. */
export class Deadline {
  private error?: Error;
  private readonly waiting: ((error: Error) => void)[] = [];

  /** Starts `work` unless the deadline has passed, and rejects at the deadline if it is pending. */
  race<T>(work: () => Promise<T> | T): Promise<T> {
    return new Promise((resolve, reject) => {
      if (this.error) throw this.error;
      this.waiting.push(reject);
      Promise.resolve(work()).then(resolve, reject);
    });
  }

  expire(error: Error): void {
    this.error = error;
    for (const reject of this.waiting) reject(error);
  }
}

/** Enforces limits on each request's duration and on the bytes that are read for it. */
export function limitRequests(app: FastifyInstance, limits: TimeLimits): void {
  app.decorateRequest('deadline');
  app.addHook('onRequest', (request, reply, done) => {
    request.deadline = new Deadline();
    enforceLimitsUntilResponse(request, reply, limits);
    done();
  });
}

/** Measures what arrives on a request's connection from now on. */
function trackProgress({ raw: { socket } }: FastifyRequest) {
  const start = socket.bytesRead;
  let bytesAtLastAdvance = 0;
  return () => {
    const bytes = socket.bytesRead - start;
    const hasAdvanced = bytes - bytesAtLastAdvance >= minProgressBytes;
    if (hasAdvanced) bytesAtLastAdvance = bytes;
    return { bytes, hasAdvanced };
  };
}

// A request that is made without a socket has no `complete`.
const isArriving = ({ raw }: FastifyRequest) => (raw.complete as boolean | undefined) === false;

function enforceLimitsUntilResponse(
  request: FastifyRequest,
  reply: FastifyReply,
  limits: TimeLimits,
) {
  const { handlesFiles, maxFileBytes = 0 } = request.routeOptions.config;
  const responseLimit = handlesFiles ? limits.respondingWithFiles : limits.responding;
  const measure = trackProgress(request);
  const period = Math.min(SECOND, limits.sending / 4);
  // Counted in timer ticks, so that a pause of the whole process counts against no request.
  let [waitedForSender, waitedForHandler] = [0, 0];

  function findLimitError(): Error | undefined {
    const { bytes, hasAdvanced } = measure();
    if (hasAdvanced) waitedForSender = waitedForHandler = 0;
    if (bytes > maxFileBytes + maxFormBytes + framingBytes) {
      return new TooLargeError('This request is larger than the call allows.');
    }
    // If some of the body is buffered but unread, the delay is the portal's and not the sender's.
    if (isArriving(request) && request.raw.readableLength === 0 && !request.raw.destroyed) {
      waitedForSender += period;
      return waitedForSender > limits.sending ? new SlowSenderError() : undefined;
    }
    waitedForHandler += period;
    return waitedForHandler > responseLimit ? new TimeLimitError('The request') : undefined;
  }

  // The timer continues after a client disconnects, since the handler may have a transaction open.
  const timer = setInterval(() => {
    if (reply.raw.headersSent) return clearInterval(timer);
    const limitError = findLimitError();
    if (!limitError) return;
    clearInterval(timer);
    if (!reply.raw.destroyed) abortRequest(request, reply, limitError);
    request.deadline.expire(new TimeLimitError('The request'));
  }, period).unref();

  reply.raw.once('finish', () => {
    clearInterval(timer);
    if (isArriving(request)) limitDiscardedBody(request, limits);
  });
}

function abortRequest(request: FastifyRequest, reply: FastifyReply, limitError: Error): void {
  if (limitError instanceof SlowSenderError && request.routeOptions.config.isResumable) {
    request.raw.socket.destroy();
    return;
  }
  if (isArriving(request)) {
    reply.header('connection', 'close');
    // Node detaches a request after its response, so a reader of its body would wait for ever.
    request.raw.socket.once('close', () => request.raw.destroy(limitError));
  }
  sendErrorResponse(limitError, request, reply);
}

/** Node discards the body that is left after a response. This limits its size and duration. */
function limitDiscardedBody(request: FastifyRequest, limits: TimeLimits): void {
  const { socket } = request.raw;
  const measure = trackProgress(request);
  const period = 50;
  let waited = 0;
  const timer = setInterval(() => {
    if (socket.destroyed || !isArriving(request)) return clearInterval(timer);
    const { bytes, hasAdvanced } = measure();
    waited = hasAdvanced ? 0 : waited + period;
    if (bytes > maxDiscardedBytes || waited > limits.sending) socket.destroy();
  }, period).unref();
}
