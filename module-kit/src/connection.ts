const timeoutMs = 10_000;
const pollIntervalMs = 3000;

/** Whether the portal responds. `navigator.onLine` is true even on a network that is dead. */
export function isReachable(): Promise<boolean> {
  return fetch('/healthz', { cache: 'no-store', signal: AbortSignal.timeout(timeoutMs) }).then(
    () => true,
    () => false,
  );
}

/** Polls until the portal responds again. */
export async function waitUntilReachable(): Promise<void> {
  do {
    const controller = new AbortController();
    await new Promise((resolve) => {
      setTimeout(resolve, pollIntervalMs);
      addEventListener('online', resolve, { signal: controller.signal });
    });
    controller.abort();
  } while (!(await isReachable()));
}

/** Whether a script or a style sheet failed to download, as opposed to throwing when it ran. */
export function isDownloadError(error: unknown): boolean {
  const { name, message, type } = Object(error) as Record<string, unknown>;
  // A "missing" chunk was downloaded, but threw before it could register itself.
  const isChunkError = name === 'ChunkLoadError' && type !== 'missing';
  const isEntryError =
    /ScriptNetworkError|timed? ?out/i.test(String(message)) &&
    String(message).includes('RUNTIME-008');
  return isChunkError || isEntryError;
}
