import { isDownloadError } from '@vetportal/module-kit/connection';

/** What `fetch` rejects with in Chrome, Firefox and Safari when there is no response. */
const fetchFailure = /^(Failed to fetch|NetworkError when attempting to fetch|Load failed)/;

/** A failed download, or a call that got no response or was aborted, is not the module's fault. */
export function getFailureCause(error: unknown): 'code' | 'network' {
  const { status, name, message } = Object(error) as Record<string, unknown>;
  const hasNoResponse =
    status === 0 ||
    name === 'AbortError' ||
    name === 'TimeoutError' ||
    (name === 'TypeError' && fetchFailure.test(String(message)));
  return isDownloadError(error) || hasNoResponse ? 'network' : 'code';
}

/** What to tell the user if `error` came from the shell's `request` or `upload`. */
export function describeRequestFailure(error: unknown): string | undefined {
  const { status, name, message } = Object(error) as Record<string, unknown>;
  if (error instanceof Error && typeof status === 'number' && 'fields' in error)
    return error.message;
  const isCancelled = name === 'AbortError' && /cancelled/i.test(String(message));
  return isCancelled ? 'That was cancelled before it finished.' : undefined;
}
