import { createHmac, timingSafeEqual } from 'node:crypto';
import { dayjs } from '@vetportal/contract/dayjs';
import type { Clock } from '../clock';

interface SignedQuery {
  expires?: unknown;
  signature?: unknown;
}

export interface Signer {
  /** `path` as an address that works for two to three hours, with no header. */
  url(path: string): string;
  /** The seconds that a signed address has left: 0 if it has expired or is not the portal's. */
  secondsLeft(path: string, query: SignedQuery): number;
  /** Signs afresh an address that the portal once signed. Any other text is returned as it is. */
  renew(url: string): string;
}

/** Where stored files are served. */
export const filesPath = '/files/';

/** Where a vet's own files are served: business cards and evidence. */
export const personalFilesPath = `${filesPath}personal/`;

export function createSigner(secret: string, clock: Clock): Signer {
  // A stored file is signed for by its key, which no other path can equal.
  const sign = (path: string, expires: number) =>
    createHmac('sha256', secret)
      .update(`${path.startsWith(filesPath) ? path.slice(filesPath.length) : path}:${expires}`)
      .digest('base64url');

  function isGenuine(path: string, { expires, signature }: SignedQuery): boolean {
    const expected = Buffer.from(sign(path, Number(expires)));
    const given = Buffer.from(String(signature));
    return given.length === expected.length && timingSafeEqual(given, expected);
  }

  function url(path: string): string {
    // Rounded to the hour, so that the address stays the same long enough to be cached.
    const expires = dayjs.utc(clock.now()).startOf('hour').add(3, 'hour').unix();
    return `${path}?expires=${expires}&signature=${sign(path, expires)}`;
  }

  return {
    url,
    secondsLeft(path, query) {
      if (!isGenuine(path, query)) return 0;
      return Math.max(0, dayjs.unix(Number(query.expires)).diff(clock.now(), 'second'));
    },
    renew(address) {
      const [path = '', search] = address.split('?');
      return isGenuine(path, Object.fromEntries(new URLSearchParams(search))) ? url(path) : address;
    },
  };
}
