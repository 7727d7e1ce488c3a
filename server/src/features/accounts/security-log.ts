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
} as const;

/** The parts of a request that a line of the log needs. */
interface Origin {
  ip: string;
  log: FastifyBaseLogger;
}

/**
 * Writes one line by which a break-in can be traced. It names the account by its id, or by null
 * for an address that has none, so that the log holds no e-mail address.
 */
export function logSecurityEvent(
  { ip, log }: Origin,
  event: keyof typeof levels,
  accountId: number | undefined,
  detail?: string,
): void {
  log[levels[event]]({ event, accountId: accountId ?? null, ip, detail }, 'Security event');
}

/** Waits for rate limits to be counted, and logs it if they refuse. */
export async function withLockoutLog<T>(
  origin: Origin,
  accountId: number | undefined,
  counting: Promise<T>,
): Promise<T> {
  try {
    return await counting;
  } catch (error) {
    if (error instanceof RateLimitError) {
      logSecurityEvent(origin, 'lockout', accountId, error.message);
    }
    throw error;
  }
}
