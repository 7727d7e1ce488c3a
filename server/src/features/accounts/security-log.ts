import type { FastifyBaseLogger } from 'fastify';
import { RateLimitError } from '../../platform/errors';

const levels = {
  login: 'info',
  login_failed: 'warn',
  logout: 'info',
  wrong_password: 'warn',
  wrong_code: 'warn',
  lockout: 'warn',
  recovery_requested: 'info',
  password_reset: 'info',
  password_changed: 'info',
  email_changed: 'info',
} as const;

/** The parts of a request that a log line needs. */
interface RequestOrigin {
  ip: string;
  log: FastifyBaseLogger;
}

/**
 * Writes one log line, for tracing attacks. It identifies the account by its id (null for an
 * unknown address), so that the log contains no email address.
 */
export function logSecurityEvent(
  { ip, log }: RequestOrigin,
  event: keyof typeof levels,
  accountId: number | undefined,
  detail?: string,
): void {
  log[levels[event]]({ event, accountId: accountId ?? null, ip, detail }, 'Security event');
}

/** Awaits a rate limit check, and logs a lockout if it throws a `RateLimitError`. */
export async function withLockoutLog<T>(
  origin: RequestOrigin,
  accountId: number | undefined,
  rateLimitCheck: Promise<T>,
): Promise<T> {
  try {
    return await rateLimitCheck;
  } catch (error) {
    if (error instanceof RateLimitError) {
      logSecurityEvent(origin, 'lockout', accountId, error.message);
    }
    throw error;
  }
}
