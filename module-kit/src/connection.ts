const patienceMs = 10_000;
const pauseMs = 3000;

/** Whether the portal responds. `navigator.onLine` is true even on a network that is dead. */
export function isReachable(): Promise<boolean> {
  return fetch('/healthz', { cache: 'no-store', signal: AbortSignal.timeout(patienceMs) }).then(
    () => true,
    () => false,
  );
}

/** Polls until the portal responds again. */
export async function whenReachable(): Promise<void> {
  do {
    const waiting = new AbortController();
    await new Promise((resolve) => {
      setTimeout(resolve, pauseMs);
      addEventListener('online', resolve, { signal: waiting.signal });
    });
    waiting.abort();
  } while (!(await isReachable()));
}

/** Whether a script or a style sheet failed to download, as opposed to throwing when it ran. */
export function isLostFile(error: unknown): boolean {
  const { name, message, type } = Object(error) as Record<string, unknown>;
  // A "missing" chunk was downloaded, but threw before it could register itself.
  const chunkLost = name === 'ChunkLoadError' && type !== 'missing';
  const entryLost =
    /ScriptNetworkError|timed? ?out/i.test(String(message)) &&
    String(message).includes('RUNTIME-008');
  return chunkLost || entryLost;
}
