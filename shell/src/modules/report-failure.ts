import type { Release } from '@vetportal/contract/manifest';
import { retryChunkLoad } from '@vetportal/module-kit/retry-chunk-load';

/** Reports that a release crashed or failed to load. The server may then roll it back. */
export async function reportFailure(release: Release, error: unknown): Promise<void> {
  console.error(`${release.name} ${release.version} failed`, error);
  const { pathname } = location;
  // Fetched on first use: most visits have no error.
  const reporter = await retryChunkLoad(() => import('../errors/reporter')).catch(() => null);
  await reporter?.reportCrash(release, error, pathname);
}
