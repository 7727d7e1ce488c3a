import { createHmac, timingSafeEqual } from 'node:crypto';
import { dayjs } from '@vetportal/contract/dayjs';
import { HOUR, type Clock } from '../clock';

interface SignedQuery {
  expires?: unknown;
  signature?: unknown;
}

export interface Signer {
  /** A URL for `path` that works for two to three hours, with no Authorization header. */
  url(path: string): string;
  /** The seconds until a signed URL expires: 0 if it has expired or its signature is invalid. */
  secondsLeft(path: string, query: SignedQuery): number;
  /** Re-signs a URL that the portal once signed. Any other text is returned unchanged. */
  renew(url: string): string;
}

/** Where stored files are served. */
export const filesPath = '/files/';

/** Where a vet's own files are served: business cards and evidence. */
export const personalFilesPath = `${filesPath}personal/`;

const maxRecentUrls = 5000;

export function createSigner(secret: string, clock: Clock): Signer {
  // A stored file's signature covers only its key, which cannot equal any other path.
  const sign = (path: string, expires: number) =>
    createHmac('sha256', secret)
      .update(`${path.startsWith(filesPath) ? path.slice(filesPath.length) : path}:${expires}`)
      .digest('base64url');

  function hasValidSignature(path: string, { expires, signature }: SignedQuery): boolean {
    const expected = Buffer.from(sign(path, Number(expires)));
    const given = Buffer.from(String(signature));
    return given.length === expected.length && timingSafeEqual(given, expected);
  }

  // Every vet's lists have the same pictures, and signing them anew is much of a list's CPU time.
  let recent = { hour: NaN, expires: 0, urls: new Map<string, string>() };

  function url(path: string): string {
    const now = clock.now();
    const hour = Math.floor(now.getTime() / HOUR);
    if (hour !== recent.hour || recent.urls.size >= maxRecentUrls) {
      // Rounded to the hour, so that the URL stays the same long enough to be cached.
      const expires = dayjs.utc(now).startOf('hour').add(3, 'hour').unix();
      recent = { hour, expires, urls: new Map() };
    }
    const { expires, urls } = recent;
    const signed = urls.get(path) ?? `${path}?expires=${expires}&signature=${sign(path, expires)}`;
    urls.set(path, signed);
    return signed;
  }

  return {
    url,
    secondsLeft(path, query) {
      if (!hasValidSignature(path, query)) return 0;
      return Math.max(0, dayjs.unix(Number(query.expires)).diff(clock.now(), 'second'));
    },
    renew(signedUrl) {
      const [path = '', search] = signedUrl.split('?');
      return hasValidSignature(path, Object.fromEntries(new URLSearchParams(search)))
        ? url(path)
        : signedUrl;
    },
  };
}
