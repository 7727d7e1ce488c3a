import { isDownloadError, isReachable, waitUntilReachable } from './connection';

/**
 * Tries each file twice, because a browser fails the first request for a file whose preload failed,
 * however long ago. Attempts while offline do not count: giving up would unmount the module, and
 * lose whatever has been typed.
 */
export async function retryChunkLoad<T>(load: () => Promise<T>): Promise<T> {
  const failedOnce = new Set<string>();
  for (;;) {
    try {
      return await load();
    } catch (error) {
      // A download error's message contains the file name, so it identifies the file.
      const file = isDownloadError(error) ? String(error) : '';
      if (file && !(await isReachable())) {
        await waitUntilReachable();
        failedOnce.clear();
        continue;
      }
      if (failedOnce.has(file)) throw error;
      failedOnce.add(file);
      // Long enough for the other files of this attempt to have failed too.
      await new Promise((resolve) => setTimeout(resolve, 300));
    }
  }
}
