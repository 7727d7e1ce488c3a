import type { Failure } from '@vetportal/contract/call';
import type { HostRequest, RequestError } from '@vetportal/contract/host';
import axios, { isAxiosError, isCancel } from 'axios';
import { checkConnection } from '../connection/connection-store';
import { markTokenExpired, useLoginStore } from '../login/login-store';
import { withIdempotencyKey } from './idempotency-keys';
import { takePrefetchedResponse } from './read-ahead';

export const noConnectionMessage =
  'The portal could not be reached. Check your connection and try again.';

export function createRequestError(
  status: number,
  { message, code, fields }: Partial<Failure> = {},
): RequestError {
  const fallback = status === 0 ? noConnectionMessage : 'Something went wrong';
  return Object.assign(new Error(message ?? fallback), { status, code, fields });
}

/** Whether the portal itself was not reached. A proxy's 502 to 504 has no `code`, unlike the portal's own. */
export function isUnreachable(error: unknown): boolean {
  const { status, code } = error as Partial<RequestError>;
  return status === 0 || (status !== undefined && status >= 502 && !code);
}

/** Calls the API as whoever is logged in. */
export async function request(call: HostRequest): Promise<unknown> {
  const token = call.anonymous ? null : useLoginStore.getState().token;
  try {
    const prefetched = await takePrefetchedResponse(call, token);
    if (call.deduplicate)
      return await withIdempotencyKey(call, (key) =>
        sendRequest(call, token, { 'Idempotency-Key': key }),
      );
    if (!prefetched) return await sendRequest(call, token);
    if (prefetched.status >= 400)
      throw createRequestError(prefetched.status, await parseErrorBody(prefetched.body));
    return prefetched.body;
  } catch (error) {
    if (token && (error as RequestError).status === 401) markTokenExpired(token);
    throw error;
  }
}

export async function sendRequest(
  call: HostRequest,
  token: string | null,
  headers: Record<string, string | undefined> = {},
): Promise<unknown> {
  if (!call.url.startsWith('/api/')) throw new Error('A request must go to the portal’s own API.');
  try {
    const response = await axios.request<unknown>({
      method: call.method,
      url: call.url,
      data: call.body,
      headers: {
        Authorization: token ? `Bearer ${token}` : undefined,
        ...headers,
      },
      responseType: call.download ? 'blob' : 'json',
      signal: call.signal,
      // No timeout for forms and downloads, which may contain a large file.
      timeout: call.body instanceof FormData || call.download ? 0 : 60_000,
      onUploadProgress: call.onProgress && (({ progress }) => call.onProgress?.(progress ?? 0)),
    });
    return response.data;
  } catch (error) {
    if (isCancel(error)) throw new DOMException('Cancelled', 'AbortError');
    if (!isAxiosError<unknown>(error)) throw error;
    if (!error.response) void checkConnection();
    throw createRequestError(
      error.response?.status ?? 0,
      await parseErrorBody(error.response?.data),
    );
  }
}

// A proxy in front of the portal may respond with any body, so its shape is checked.
export async function parseErrorBody(body: unknown): Promise<Partial<Failure>> {
  const parsed: unknown =
    body instanceof Blob ? await new Response(body).json().catch(() => null) : body;
  return typeof (parsed as Partial<Failure> | null)?.message === 'string'
    ? (parsed as Failure)
    : {};
}
