import type { HostRequest } from '@vetportal/contract/host';

/** The Idempotency-Key of each mutation that has not yet succeeded, by request fingerprint. */
const unconfirmed = new Map<string, string>();

/** Sends a mutation with a new key or, if it is a retry, with the earlier attempt's key. */
export async function withIdempotencyKey<T>(
  call: HostRequest,
  send: (key: string) => Promise<T>,
): Promise<T> {
  const request = describe(call);
  const key = unconfirmed.get(request) ?? newKey();
  unconfirmed.set(request, key);
  const upToThis = [...unconfirmed.keys()];
  const response = await send(key).catch((error: unknown) => {
    // Another mutation may have succeeded meanwhile, and deleted this key.
    unconfirmed.set(request, key);
    throw error;
  });
  // A success refreshes the page, which then shows whether the earlier mutations were applied. So
  // repeating one of them is a new action: enrol, unenrol and enrol are three.
  for (const settled of upToThis) unconfirmed.delete(settled);
  return response;
}

/** Called on logout, because a request fingerprint may contain a password. */
export function forgetUnconfirmed(): void {
  unconfirmed.clear();
}

// Not `crypto.randomUUID`, which is unavailable over plain HTTP.
const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join('-');

function describe({ method, url, body }: HostRequest): string {
  return JSON.stringify([method, url, body instanceof FormData ? [...body] : body], (_, value) =>
    value instanceof File ? [value.name, value.size, value.lastModified] : (value as unknown),
  );
}
