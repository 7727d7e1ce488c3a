import { createHmac, timingSafeEqual } from 'node:crypto';
import { HOUR, SECOND, type Clock } from '../clock';

export interface Signer {
  /** An address that works for two to three hours, with no header. */
  url(key: string): string;
  /** The seconds that a signed address has left: 0 if it has expired or is not the portal's. */
  secondsLeft(key: string, query: { expires?: unknown; signature?: unknown }): number;
}

export function createSigner(secret: string, clock: Clock): Signer {
  const sign = (key: string, expires: number) =>
    createHmac('sha256', secret).update(`${key}:${expires}`).digest('base64url');

  return {
    url(key) {
      // Rounded to the hour, so that the address stays the same long enough to be cached.
      const expires = ((Math.floor(clock.now().getTime() / HOUR) + 3) * HOUR) / SECOND;
      return `/files/${key}?expires=${expires}&signature=${sign(key, expires)}`;
    },
    secondsLeft(key, { expires, signature }) {
      const expected = Buffer.from(sign(key, Number(expires)));
      const given = Buffer.from(String(signature));
      if (given.length !== expected.length || !timingSafeEqual(given, expected)) return 0;
      return Math.max(0, Math.floor(Number(expires) - clock.now().getTime() / SECOND));
    },
  };
}
