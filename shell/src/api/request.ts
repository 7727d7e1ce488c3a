import type { Failure } from '@vetportal/contract/call';
import type { HostRequest, RequestError } from '@vetportal/contract/host';
import axios, { isAxiosError, isCancel } from 'axios';
import { checkConnection } from '../connection/connection-store';
import { noteRefusedToken, useLoginStore } from '../login/login-store';
import { withIdempotencyKey } from './idempotency-keys';
import { takeReply } from './read-ahead';

export const noConnection = 'The portal could not be reached. Check your connection and try again.';

export function requestError(
  status: number,
  { message, code, fields }: Partial<Failure> = {},
): RequestError {
  const fallback = status === 0 ? noConnection : 'Something went wrong';
  return Object.assign(new Error(message ?? fallback), { status, code, fields });
}

/** Calls the API as whoever is logged in. */
export async function request(call: HostRequest): Promise<unknown> {
  const token = call.anonymous ? null : useLoginStore.getState().token;
  try {
    const reply = await takeReply(call, token);
    if (call.deduplicate) return await withIdempotencyKey(call, (key) => send(call, token, key));
    if (!reply) return await send(call, token);
    if (reply.status >= 400) throw requestError(reply.status, await failureIn(reply.body));
    return reply.body;
  } catch (error) {
    if (token && (error as RequestError).status === 401) noteRefusedToken(token);
    throw error;
  }
}

export async function send(
  call: HostRequest,
  token: string | null,
  idempotencyKey?: string,
): Promise<unknown> {
  if (!call.url.startsWith('/api/')) throw new Error('A request must go to the portal’s own API.');
  try {
    const response = await axios.request<unknown>({
      method: call.method,
      url: call.url,
      data: call.body,
      headers: {
        Authorization: token ? `Bearer ${token}` : undefined,
        'Idempotency-Key': idempotencyKey,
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
    throw requestError(error.response?.status ?? 0, await failureIn(error.response?.data));
  }
}

// A proxy in front of the portal may respond with any body, so its shape is checked.
export async function failureIn(body: unknown): Promise<Partial<Failure>> {
  const parsed: unknown =
    body instanceof Blob ? await new Response(body).json().catch(() => null) : body;
  return typeof (parsed as Partial<Failure> | null)?.message === 'string'
    ? (parsed as Failure)
    : {};
}
