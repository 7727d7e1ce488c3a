import { useCallback, useLayoutEffect, useRef } from 'react';

/** Asks the server again for the file's address, usually by refetching the call that gave it. */
export type Renew = () => Promise<string | null | undefined>;

/** The part of a signed address that names the file, and stays when it is signed anew. */
export function withoutSignature(url: string): string {
  return url.replace(/\?.*/s, '');
}

/** Gives the newest address to be had in place of one that `failed`, which may be that same one. */
export function useRenewal(src: string, renew?: Renew): (failed: string) => Promise<string> {
  const latest = useRef({ src, renew });
  useLayoutEffect(() => {
    latest.current = { src, renew };
  });
  return useCallback(async (failed) => {
    const fresh = (await latest.current.renew?.().catch(() => null)) ?? latest.current.src;
    // A file that has been replaced meanwhile cannot carry on from the old one's bytes.
    return withoutSignature(fresh) === withoutSignature(failed) ? fresh : failed;
  }, []);
}
