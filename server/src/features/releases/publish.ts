import type { Manifest } from '@vetportal/contract/manifest';
import { eq } from 'drizzle-orm';
import type { Db } from '../../platform/db/database';
import { expectOne } from '../../platform/db/rows';
import type { Platform } from '../../platform/platform';
import { storeBuilds, type Build } from './build-files';
import { assertCanGoLive } from './going-live';
import { createRollout, withRelease } from './rollout';
import { lockReleases, loadRollouts, saveRollout } from './store';
import { failureReports, releases } from './tables';

interface Publication {
  builds: Build[];
  percent: number;
  /** The publisher's name on the Releases page and in the audit log. */
  publisher: string;
  /** The API operations that this server has. */
  operations: string[];
}

/** Validates the builds and stores their files first, so that no browser requests a missing one. */
export async function preparePublication(
  platform: Platform,
  publication: Publication,
): Promise<void> {
  await validatePublication(platform.db, publication);
  await storeBuilds(platform, publication.builds);
}

/** Releases a team's prepared builds, all or none. */
export async function publish(tx: Db, platform: Platform, publication: Publication): Promise<void> {
  const { builds, percent, publisher } = publication;
  await lockReleases(tx);
  // Again, because another release may have been published while the files were being stored.
  await validatePublication(tx, publication);
  const rollouts = await loadRollouts(tx);
  for (const { manifest } of builds) {
    const rollout =
      rollouts.find(({ name }) => name === manifest.name) ?? createRollout(manifest.name);
    const id = await recordRelease(tx, manifest, publisher, platform.clock.now());
    await saveRollout(tx, withRelease(rollout, id, percent));
    // A release that was rolled back and is published again starts with no failure reports.
    if (id !== rollout.stagedId)
      await tx.delete(failureReports).where(eq(failureReports.releaseId, id));
    await platform.audit(
      tx,
      { email: publisher },
      'Published module',
      `${manifest.name} ${manifest.version} at ${percent}%`,
    );
  }
}

function validatePublication(db: Db, { builds, operations }: Publication): Promise<void> {
  const manifests = builds.map(({ manifest }) => manifest);
  return assertCanGoLive(db, { manifests, operations, change: 'published' });
}

/** Inserts this version's row if it is new, and returns its id. */
export async function recordRelease(
  tx: Db,
  manifest: Manifest,
  publisher: string | null,
  now: Date,
): Promise<number> {
  const { name: module, version } = manifest;
  const rows = await tx
    .insert(releases)
    .values({ module, version, manifest, publishedBy: publisher, publishedAt: now })
    .onConflictDoUpdate({ target: [releases.module, releases.version], set: { version } })
    .returning({ id: releases.id });
  return expectOne(rows).id;
}
