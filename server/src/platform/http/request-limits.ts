import { maxFormBytes, MB } from '@vetportal/contract/limits';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { MINUTE, SECOND } from '../clock';
import { TooLargeError } from '../errors';
import { TimeLimitError } from '../outage';
import { answerFailure, SlowSenderError } from './failures';

/** In milliseconds. */
export interface TimeLimits {
  /** In each such period, a body must advance by `minProgressBytes`. */
  sending: number;
  /** For the answer to begin, from when the body has arrived. */
  answering: number;
  /** The same, for a route that takes or makes files. */
  answeringWithFiles: number;
  /** For one statement on PostgreSQL, a job's too. */
  statement: number;
}

export const defaultTimeLimits: TimeLimits = {
  sending: MINUTE,
  // The shell gives up at 60 s, and would blame the connection.
  answering: 50 * SECOND,
  answeringWithFiles: 5 * MINUTE,
  statement: MINUTE,
};

/** Half a kB a second, a tenth of what a 2G line carries. */
const minProgressBytes = 30_000;
/** A browser reads a refusal only once it has sent everything, and its largest form has 25 MB. */
const maxRefusedBytes = 32 * MB;
/** For a form's boundaries and headers, and what the socket has read ahead. */
const framingBytes = 2 * MB;

declare module 'fastify' {
  interface FastifyContextConfig {
    /** Whether the route takes or makes files, which may take minutes. */
    handlesFiles?: boolean;
    /** The most that the files of one request may weigh together. */
    maxFileBytes?: number;
    /** Whether a sender who stalls is cut off with no answer, which makes a browser resume. */
    isResumable?: boolean;
  }
  interface FastifyRequest {
    deadline: Deadline;
  }
}

/** Lets work stop when its request has been given up. */
export class Deadline {
  private error?: Error;
  private readonly waiting: ((error: Error) => void)[] = [];

  /** Starts `work` unless it is too late, and rejects at the deadline even if that never ends. */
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

/** Holds every request to limits on its time and on the bytes that are read for it. */
export function limitRequests(app: FastifyInstance, limits: TimeLimits): void {
  app.decorateRequest('deadline');
  app.addHook('onRequest', (request, reply, done) => {
    request.deadline = new Deadline();
    watchUntilAnswered(request, reply, limits);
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

function watchUntilAnswered(request: FastifyRequest, reply: FastifyReply, limits: TimeLimits) {
  const { handlesFiles, maxFileBytes = 0 } = request.routeOptions.config;
  const answering = handlesFiles ? limits.answeringWithFiles : limits.answering;
  const measure = trackProgress(request);
  const period = Math.min(SECOND, limits.sending / 4);
  // Counted in ticks, so that a pause of this whole process is held against no request.
  let [waitedForSender, waitedForHandler] = [0, 0];

  function findBreach(): Error | undefined {
    const { bytes, hasAdvanced } = measure();
    if (hasAdvanced) waitedForSender = waitedForHandler = 0;
    if (bytes > maxFileBytes + maxFormBytes + framingBytes) {
      return new TooLargeError('This request is larger than the call allows.');
    }
    // If some of the body lies unread, it is the portal that keeps the sender waiting.
    if (isArriving(request) && request.raw.readableLength === 0 && !request.raw.destroyed) {
      waitedForSender += period;
      return waitedForSender > limits.sending ? new SlowSenderError() : undefined;
    }
    waitedForHandler += period;
    return waitedForHandler > answering ? new TimeLimitError('The request') : undefined;
  }

  // It goes on if the caller hangs up, since their handler may still hold a transaction.
  const timer = setInterval(() => {
    if (reply.raw.headersSent) return clearInterval(timer);
    const breach = findBreach();
    if (!breach) return;
    clearInterval(timer);
    if (!reply.raw.destroyed) giveUp(request, reply, breach);
    request.deadline.expire(new TimeLimitError('The request'));
  }, period).unref();

  reply.raw.once('finish', () => {
    clearInterval(timer);
    if (isArriving(request)) limitRefusedBody(request, limits);
  });
}

function giveUp(request: FastifyRequest, reply: FastifyReply, breach: Error): void {
  if (breach instanceof SlowSenderError && request.routeOptions.config.isResumable) {
    request.raw.socket.destroy();
    return;
  }
  if (isArriving(request)) {
    reply.header('connection', 'close');
    // Node forgets a request once it is answered, so whatever reads its body would wait for ever.
    request.raw.socket.once('close', () => request.raw.destroy(breach));
  }
  answerFailure(breach, request, reply);
}

/** What is left of a body after its answer is read and dropped, but not without end. */
function limitRefusedBody(request: FastifyRequest, limits: TimeLimits): void {
  const { socket } = request.raw;
  const measure = trackProgress(request);
  const period = 50;
  let waited = 0;
  const timer = setInterval(() => {
    if (socket.destroyed || !isArriving(request)) return clearInterval(timer);
    const { bytes, hasAdvanced } = measure();
    waited = hasAdvanced ? 0 : waited + period;
    if (bytes > maxRefusedBytes || waited > limits.sending) socket.destroy();
  }, period).unref();
}
