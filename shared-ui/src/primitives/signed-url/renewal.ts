import { withoutSignature } from '@vetportal/contract/offline';
import { useCallback, useLayoutEffect, useRef } from 'react';

/** Gets a fresh signed URL from the server, usually by refetching the call that returned it. */
export type RenewUrl = () => Promise<string | null | undefined>;

/**
 * Returns a function that gets the newest URL to replace a `failed` one. It may be the same URL.
 */
export function useUrlRenewal(src: string, renew?: RenewUrl): (failed: string) => Promise<string> {
  const latest = useRef({ src, renew });
  useLayoutEffect(() => {
    latest.current = { src, renew };
  });
  return useCallback(async (failed) => {
    const fresh = (await latest.current.renew?.().catch(() => null)) ?? latest.current.src;
    // If the file has been replaced meanwhile, its bytes cannot continue the old file's.
    return withoutSignature(fresh) === withoutSignature(failed) ? fresh : failed;
  }, []);
}
