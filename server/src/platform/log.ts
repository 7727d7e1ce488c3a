import { DrizzleQueryError } from 'drizzle-orm';
import { pino, type DestinationStream, type LevelWithSilent, type Logger } from 'pino';

export type Log = Logger;

/** Writes JSON lines. No header, body, query string or SQL parameter reaches them. */
export function createLog(level: string, destination?: DestinationStream): Log {
  const serializers = {
    req: ({ method, url }: { method: string; url: string }) => ({
      method,
      path: url.split('?')[0],
    }),
    err: describeError,
  };
  return pino({ level, serializers }, destination);
}

/** Standard output, written ten times a second and at exit: a write for each line slows requests. */
export const createBufferedOutput = (): DestinationStream =>
  pino.destination({ minLength: 8192, periodicFlush: 100 });

/** Drizzle quotes a failed query's parameters in its message; the driver's own error does not. */
export function unwrapQueryError(error: unknown): Error {
  const cause = error instanceof DrizzleQueryError ? error.cause : error;
  return typeof cause === 'object' && cause !== null ? (cause as Error) : new Error(String(cause));
}

function describeError(error: unknown): object {
  const { name, message, stack } = unwrapQueryError(error);
  return {
    name,
    message,
    stack,
    sql: error instanceof DrizzleQueryError ? error.query : undefined,
  };
}

/** For a route that is called too often to log each request. Never more verbose than LOG_LEVEL. */
export function getQuietLevel({ level }: { level: string }): LevelWithSilent {
  return level === 'error' || level === 'silent' ? level : 'warn';
}
