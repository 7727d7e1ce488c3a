import type { HostRequest } from '@vetportal/contract/host';

/** The key of each change that has been sent and not confirmed, by what it asked for. */
const unconfirmed = new Map<string, string>();

/** Sends a change under a new key, or under the key of the earlier try that it repeats. */
export async function withIdempotencyKey<T>(
  call: HostRequest,
  send: (key: string) => Promise<T>,
): Promise<T> {
  const request = describe(call);
  const key = unconfirmed.get(request) ?? newKey();
  unconfirmed.set(request, key);
  const upToThis = [...unconfirmed.keys()];
  const response = await send(key).catch((error: unknown) => {
    // Another change may have succeeded while this one was on its way.
    unconfirmed.set(request, key);
    throw error;
  });
  // A success refreshes the screen, which then shows whether the earlier changes arrived. So asking
  // for one of them again is a new action: enrol, unenrol and enrol are three.
  for (const settled of upToThis) unconfirmed.delete(settled);
  return response;
}

/** For a logout: what was asked for may hold a password. */
export function forgetUnconfirmed(): void {
  unconfirmed.clear();
}

// Not `crypto.randomUUID`, which a portal that is tried over plain HTTP would lack.
const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join('-');

function describe({ method, url, body }: HostRequest): string {
  return JSON.stringify([method, url, body instanceof FormData ? [...body] : body], (_, value) =>
    value instanceof File ? [value.name, value.size, value.lastModified] : (value as unknown),
  );
}
