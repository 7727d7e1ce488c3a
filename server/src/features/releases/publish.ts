import type { Manifest } from '@vetportal/contract/manifest';
import { eq } from 'drizzle-orm';
import type { Db } from '../../platform/db/database';
import { expectOne } from '../../platform/db/rows';
import type { Platform } from '../../platform/platform';
import { storeBuilds, validateBuilds, type Build } from './build-files';
import { assertCanGoLive } from './going-live';
import { createAlreadyLiveError, createRollout, withRelease } from './rollout';
import { loadSlotWarnings } from './slot-warnings';
import { loadModuleStates, lockReleases, loadRollouts, saveRollout } from './store';
import { failureReports, releases } from './tables';

interface Publication {
  builds: Build[];
  percent: number;
  /** Forbids falling back from these releases, whatever their manifests say. */
  noFallback?: boolean;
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

/** Runs every check of a publish, and says what it would do. */
export async function previewPublication(db: Db, publication: Publication): Promise<string> {
  const { builds, percent } = publication;
  await validatePublication(db, publication);
  await validateBuilds(db, builds);
  const states = await loadModuleStates(db);
  const outcomes = builds.map(({ manifest: { name, version, noFallback } }) => {
    const live = states.find(({ rollout }) => rollout.name === name)?.live;
    if (percent < 100 && live?.version === version) throw createAlreadyLiveError(name);
    const outcome = percent < 100 ? `be staged at ${percent}%` : 'go live';
    const fallback = noFallback || publication.noFallback ? ', with no fallback' : '';
    return `${name}: ${version} would ${outcome}${fallback}.`;
  });
  const incoming = builds.map(({ manifest }) => manifest);
  const warnings = await loadSlotWarnings(db, {
    incoming,
    names: incoming.map(({ name }) => name),
  });
  return [...outcomes, ...warnings, 'Every check passed. Nothing was published.'].join('\n');
}

/** Releases a team's prepared builds, all or none. */
export async function publish(tx: Db, platform: Platform, publication: Publication): Promise<void> {
  const { builds, percent, noFallback, publisher } = publication;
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
    if (id !== rollout.stagedId) {
      await tx.delete(failureReports).where(eq(failureReports.releaseId, id));
      await tx.update(releases).set({ adminsWarned: false }).where(eq(releases.id, id));
    }
    if (noFallback) await tx.update(releases).set({ noFallback }).where(eq(releases.id, id));
    await platform.audit(
      tx,
      { email: publisher },
      'Published module',
      `${manifest.name} ${manifest.version} at ${percent}%${noFallback ? ', with no fallback' : ''}`,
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
  const { name: module, version, noFallback } = manifest;
  const rows = await tx
    .insert(releases)
    .values({ module, version, manifest, noFallback, publishedBy: publisher, publishedAt: now })
    .onConflictDoUpdate({ target: [releases.module, releases.version], set: { version } })
    .returning({ id: releases.id });
  return expectOne(rows).id;
}
