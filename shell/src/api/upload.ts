import type { HostActions } from '@vetportal/contract/host';
import { MB } from '@vetportal/contract/limits';
import { toUploadReference, uploadsPath } from '@vetportal/contract/uploads';
import { Upload, type DetailedError } from 'tus-js-client';
import { checkConnection } from '../connection/connection-store';
import { markTokenExpired, useLoginStore } from '../login/login-store';
import { findUploadUrl, saveUploadUrl } from './upload-urls';
import { parseErrorBody, createRequestError } from './request';

/** Small enough for most proxies' body limit. The server keeps a partly received chunk. */
const chunkSize = 8 * MB;
/** About five minutes in all. The count restarts whenever some bytes get through. */
const retryDelays = [0, 1000, 2000, 4000, ...Array<number>(36).fill(8000)];

const getErrorStatus = (error: Error) =>
  (error as DetailedError).originalResponse?.getStatus() ?? 0;

/** Uploads by tus, resuming any earlier attempt at the same file, even from before a reload. */
export const upload: HostActions['upload'] = (file, kind, { signal, onProgress } = {}) =>
  new Promise((resolve, reject) => {
    const { token } = useLoginStore.getState();
    const transfer = new Upload(file, {
      endpoint: uploadsPath,
      // If the server no longer has this upload, the client starts a new one.
      uploadUrl: findUploadUrl(file),
      storeFingerprintForResuming: false,
      metadata: { filename: file.name, kind },
      headers: { Authorization: `Bearer ${token}` },
      chunkSize,
      retryDelays,
      // Unlike the default, this also retries while offline. 409 is a stale offset.
      onShouldRetry(error) {
        if (getErrorStatus(error) === 0) void checkConnection();
        return [0, 409, 502, 503, 504].includes(getErrorStatus(error));
      },
      onAfterResponse(request, response) {
        // The client takes any failed HEAD to mean that the upload is gone, and would start over.
        const status = response.getStatus();
        if (request.getMethod() === 'HEAD' && status >= 500) throw new Error(`Status ${status}`);
      },
      onUploadUrlAvailable: () => saveUploadUrl(file, transfer.url ?? ''),
      onProgress: (sent, total) => onProgress?.(sent / total),
      onSuccess() {
        signal?.removeEventListener('abort', cancel);
        resolve(toUploadReference(transfer.url ?? ''));
      },
      onError(error) {
        signal?.removeEventListener('abort', cancel);
        const status = getErrorStatus(error);
        if (token && status === 401) markTokenExpired(token);
        const body = new Blob([(error as DetailedError).originalResponse?.getBody() ?? '']);
        void parseErrorBody(body).then((errorBody) =>
          reject(createRequestError(status, errorBody)),
        );
      },
    });

    function cancel(): void {
      // If this request fails, the server's clean-up job deletes the upload later.
      transfer.abort(true).catch(() => undefined);
      reject(new DOMException('The upload was cancelled.', 'AbortError'));
    }
    if (signal?.aborted) return cancel();
    signal?.addEventListener('abort', cancel);
    transfer.start();
  });
