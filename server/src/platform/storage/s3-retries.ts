import { setTimeout as pause } from 'node:timers/promises';
import { PutObjectCommand, type S3ServiceException, type S3Client } from '@aws-sdk/client-s3';
import { StorageOutageError } from '../outage';
import { readFileRange, type FileRange } from './storage';

/** The pause before each retry, in milliseconds. */
const retryPauses = [100, 500, 1500];

/** Whether the store, or the connection to it, has failed in a way that may pass. */
function isTransient(error: unknown): boolean {
  const { name, $metadata } = error as Partial<S3ServiceException>;
  const status = $metadata?.httpStatusCode;
  return !status || status >= 500 || status === 429 || name === 'RequestTimeout';
}

/**
 * The SDK retries only a body that is in memory, and gives up within a second. This reads a file
 * again for each try, and outlasts a longer fault.
 */
export async function putWithRetries(
  client: S3Client,
  target: { Bucket: string; Key: string },
  content: FileRange | Buffer,
): Promise<void> {
  for (let retries = 0; ; retries++) {
    const request = new AbortController();
    // The SDK does not notice when its source fails.
    const stream =
      'path' in content
        ? readFileRange(content).on('error', (error) => request.abort(error))
        : undefined;
    const body =
      'path' in content ? { Body: stream, ContentLength: content.bytes } : { Body: content };
    try {
      const command = new PutObjectCommand({ ...target, ...body });
      await client.send(command, { abortSignal: request.signal });
      return;
    } catch (error) {
      request.signal.throwIfAborted();
      // If the store has responded early, the request is still open.
      request.abort();
      if (retries === retryPauses.length || !isTransient(error))
        throw new StorageOutageError(error);
    } finally {
      stream?.destroy();
    }
    await pause(retryPauses[retries]);
  }
}
