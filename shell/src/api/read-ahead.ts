// Both the shell and `early.ts` bundle this file, so it has only type imports and keeps its state
// on `globalThis`.
import type { HostRequest } from '@vetportal/contract/host';
import type { ManifestRead } from '@vetportal/contract/manifest';

/** A parsed response, whether a success or an error. */
export interface PrefetchedResponse {
  status: number;
  body: unknown;
}

const maxAgeMs = 30_000;

const globalState = globalThis as {
  vetportalReads?: Map<
    string,
    { response: Promise<PrefetchedResponse | undefined>; startedAt: number; readers: number }
  >;
};
const startedReads = (globalState.vetportalReads ??= new Map<never, never>());

/** Starts a page's first calls, unless already started, and discards those of any other page. */
export function readAhead(reads: readonly ManifestRead[], loginToken: string | null): void {
  const previousReads = new Map(startedReads);
  startedReads.clear();
  for (const read of reads) {
    const token = read.anonymous ? null : loginToken;
    if ((!read.anonymous && !token) || !read.url.startsWith('/api/')) continue;
    const key = getCacheKey(read, token);
    // A page and its extensions may make the same call, which is then fetched once for all.
    const readers = (startedReads.get(key)?.readers ?? 0) + 1;
    const started = startedReads.get(key) ??
      previousReads.get(key) ?? { response: fetchRead(read, token), startedAt: Date.now() };
    startedReads.set(key, { ...started, readers });
  }
}

/** The response to a call that has been started. It stays there for the page to take. */
export function peekPrefetchedResponse(
  read: ManifestRead,
  loginToken: string,
): Promise<PrefetchedResponse | undefined> | undefined {
  return startedReads.get(getCacheKey(read, read.anonymous ? null : loginToken))?.response;
}

/** The prefetched response to exactly this call, if there is one. Each reader gets it only once. */
export async function takePrefetchedResponse(
  call: HostRequest,
  token: string | null,
): Promise<PrefetchedResponse | undefined> {
  const key = getCacheKey(call, token);
  const read = startedReads.get(key);
  if (read && --read.readers === 0) startedReads.delete(key);
  // Any other non-GET call might be a mutation, which would make the remaining responses stale.
  if (!read && call.method !== 'GET') startedReads.clear();
  if (!read || Date.now() - read.startedAt >= maxAgeMs) return undefined;
  // A copy, so that no module can change what another is given.
  return structuredClone(await read.response);
}

async function fetchRead({ method, url, body }: ManifestRead, token: string | null) {
  try {
    const response = await fetch(url, {
      method,
      body: JSON.stringify(body),
      headers: {
        ...(token && { authorization: `Bearer ${token}` }),
        ...(body && { 'content-type': 'application/json' }),
      },
      signal: AbortSignal.timeout(maxAgeMs),
    });
    return { status: response.status, body: (await response.json()) as unknown };
  } catch {
    // The page then makes the call itself.
    return undefined;
  }
}

// Object keys are sorted because PostgreSQL does not preserve their order in a stored manifest.
export function getCacheKey(
  { method, url, body }: ManifestRead | HostRequest,
  token: string | null,
): string {
  return JSON.stringify([token, method, url, body], (_, value: unknown) =>
    value?.constructor === Object
      ? Object.fromEntries(Object.entries(value).sort(compareKeys))
      : value,
  );
}

const compareKeys = ([a]: [string, unknown], [b]: [string, unknown]) => (a < b ? -1 : 1);
