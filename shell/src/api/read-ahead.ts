// Both the shell and `early.ts` bundle this file, so it has only type imports and keeps its state
// on `globalThis`.
import type { HostRequest } from '@vetportal/contract/host';
import type { ManifestRead } from '@vetportal/contract/manifest';

/** A parsed response, whether a success or an error. */
export interface Reply {
  status: number;
  body: unknown;
}

const freshForMs = 30_000;

const shared = globalThis as {
  vetportalReads?: Map<string, { reply: Promise<Reply | undefined>; startedAt: number }>;
};
const begun = (shared.vetportalReads ??= new Map<never, never>());

/** Starts a page's first calls, unless already started, and discards those of any other page. */
export function readAhead(reads: readonly ManifestRead[], login: string | null): void {
  const before = new Map(begun);
  begun.clear();
  for (const read of reads) {
    const token = read.anonymous ? null : login;
    if ((!read.anonymous && !token) || !read.url.startsWith('/api/')) continue;
    const key = keyOf(read, token);
    begun.set(key, before.get(key) ?? { reply: ask(read, token), startedAt: Date.now() });
  }
}

/** The prefetched response to exactly this call, if there is one. Each is returned only once. */
export async function takeReply(
  call: HostRequest,
  token: string | null,
): Promise<Reply | undefined> {
  const key = keyOf(call, token);
  const read = begun.get(key);
  begun.delete(key);
  // Any other non-GET call might be a mutation, which would make the remaining responses stale.
  if (!read && call.method !== 'GET') begun.clear();
  return read && Date.now() - read.startedAt < freshForMs ? read.reply : undefined;
}

async function ask({ method, url, body }: ManifestRead, token: string | null) {
  try {
    const response = await fetch(url, {
      method,
      body: JSON.stringify(body),
      headers: {
        ...(token && { authorization: `Bearer ${token}` }),
        ...(body && { 'content-type': 'application/json' }),
      },
      signal: AbortSignal.timeout(freshForMs),
    });
    return { status: response.status, body: (await response.json()) as unknown };
  } catch {
    // The page then makes the call itself.
    return undefined;
  }
}

// Object keys are sorted because PostgreSQL does not preserve their order in a stored manifest.
function keyOf({ method, url, body }: ManifestRead | HostRequest, token: string | null): string {
  return JSON.stringify([token, method, url, body], (_, value: unknown) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort(byName)) : value,
  );
}

const byName = ([a]: [string, unknown], [b]: [string, unknown]) => (a < b ? -1 : 1);
