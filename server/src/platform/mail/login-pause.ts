import { dayjs } from '@vetportal/contract/dayjs';
import pLimit from 'p-limit';
import { HOUR, MINUTE, type Clock } from '../clock';
import type { Log } from '../log';
import type { Email } from './email';
import { isLoginRefused, type SendError } from './transport';

/** `requestedAt` is when an admin asked for it, in milliseconds. That ends any earlier pause. */
export type SendEmail = (email: Email, requestedAt?: number) => Promise<void>;

interface FailedLogin {
  error: SendError;
  at: number;
  pause: number;
}

/** A 4xx reply means that the fault is the server's, and may soon pass (RFC 4954, 6). */
const getFirstPause = ({ responseCode = 500 }: SendError) => (responseCode < 500 ? 1 : 5) * MINUTE;

/**
 * Mail providers lock an account after a few wrong logins. So after a refused login, every email
 * fails with that error without reaching the server, for a pause that doubles up to an hour.
 */
export function pauseAfterRefusedLogin(
  send: (email: Email) => Promise<void>,
  clock: Clock,
  log: Log,
): SendEmail {
  const oneAtATime = pLimit(1);
  let failedLogin: FailedLogin | undefined;

  async function sendUnlessPaused(email: Email, requestedAt = 0): Promise<void> {
    const previous = failedLogin;
    if (previous && requestedAt <= previous.at) {
      if (dayjs.utc(clock.now()).diff(previous.at) < previous.pause) throw previous.error;
    }
    try {
      await send(email);
      failedLogin = undefined;
    } catch (thrown) {
      const error = thrown as SendError;
      if (!isLoginRefused(error)) {
        failedLogin = undefined;
        throw error;
      }
      error.message = `Mail is waiting, because the mail server refused the user name or password in SMTP_URL. ${error.message}`;
      const pause = previous ? Math.min(previous.pause * 2, HOUR) : getFirstPause(error);
      failedLogin = { error, at: clock.now().getTime(), pause };
      log.error({ pauseMinutes: pause / MINUTE }, error.message);
      throw error;
    }
  }

  return (...args) =>
    failedLogin ? oneAtATime(sendUnlessPaused, ...args) : sendUnlessPaused(...args);
}
