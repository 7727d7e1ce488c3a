import type { HostRequest } from '@vetportal/contract/host';

/** The Idempotency-Key of each mutation that has not yet succeeded, by request fingerprint. */
const pendingKeys = new Map<string, string>();

/** Sends a mutation with a new key or, if it is a retry, with the earlier attempt's key. */
export async function withIdempotencyKey<T>(
  call: HostRequest,
  send: (key: string) => Promise<T>,
): Promise<T> {
  const fingerprint = getFingerprint(call);
  const key = pendingKeys.get(fingerprint) ?? createKey();
  pendingKeys.set(fingerprint, key);
  const sentSoFar = [...pendingKeys.keys()];
  const response = await send(key).catch((error: unknown) => {
    // Another mutation may have succeeded meanwhile, and deleted this key.
    pendingKeys.set(fingerprint, key);
    throw error;
  });
  // A success refreshes the page, which then shows whether the earlier mutations were applied. So
  // repeating one of them is a new action: enrol, unenrol and enrol are three.
  for (const settled of sentSoFar) pendingKeys.delete(settled);
  return response;
}

/** Called on logout, because a request fingerprint may contain a password. */
export function clearIdempotencyKeys(): void {
  pendingKeys.clear();
}

// Not `crypto.randomUUID`, which is unavailable over plain HTTP.
export const createKey = (): string => crypto.getRandomValues(new Uint32Array(4)).join('-');

function getFingerprint({ method, url, body }: HostRequest): string {
  return JSON.stringify([method, url, body instanceof FormData ? [...body] : body], (_, value) =>
    value instanceof File ? [value.name, value.size, value.lastModified] : (value as unknown),
  );
}
