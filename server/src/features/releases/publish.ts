import type { Manifest } from '@vetportal/contract/manifest';
import { eq } from 'drizzle-orm';
import semver from 'semver';
import type { Db } from '../../platform/db/database';
import { expectOne } from '../../platform/db/rows';
import type { Platform } from '../../platform/platform';
import { storeBuilds, validateBuilds, type Build } from './build-files';
import { resetFailureShare } from './errors/users';
import { assertCanGoLive } from './going-live';
import { createAlreadyLiveError, createRollout, getActiveReleaseIds, withRelease } from './rollout';
import { loadSlotWarnings } from './slot-warnings';
import { loadModuleStates, lockReleases, saveRollout, type ModuleState } from './store';
import { releases } from './tables';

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
  const outcomes = builds.map(({ manifest }) => {
    const { name, version } = manifest;
    const state = states.find(({ rollout }) => rollout.name === name);
    if (percent < 100 && state?.live?.version === version) throw createAlreadyLiveError(name);
    const outcome = percent < 100 ? `be staged at ${percent}%` : 'go live';
    const fallback = forbidsFallback(publication, manifest, state) ? ', with no fallback' : '';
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
  const { builds, percent, publisher } = publication;
  await lockReleases(tx);
  // Again, because another release may have been published while the files were being stored.
  await validatePublication(tx, publication);
  const states = await loadModuleStates(tx);
  for (const { manifest } of builds) {
    const state = states.find(({ rollout }) => rollout.name === manifest.name);
    const rollout = state?.rollout ?? createRollout(manifest.name);
    const id = await recordRelease(tx, manifest, publisher, platform.clock.now());
    await saveRollout(tx, withRelease(rollout, id, percent));
    const { live, staged } = getActiveReleaseIds(rollout);
    // A release that users get again is judged only by what happens from now on.
    if (id !== live && id !== staged) await resetFailureShare(tx, id);
    const noFallback = forbidsFallback(publication, manifest, state);
    if (noFallback) await tx.update(releases).set({ noFallback }).where(eq(releases.id, id));
    await platform.audit(
      tx,
      { email: publisher },
      'Published module',
      `${manifest.name} ${manifest.version} at ${percent}%${noFallback ? ', with no fallback' : ''}`,
    );
  }
}

/**
 * A later version that replaces a staged release inherits its mark. The staged one never becomes a
 * fallback, so browsers would otherwise return to the release that it corrected.
 */
function forbidsFallback(
  publication: Publication,
  { version, noFallback }: Manifest,
  state?: ModuleState,
): boolean {
  const inherits = state?.staged?.noFallback && semver.gt(version, state.staged.version);
  return [publication.noFallback, noFallback, inherits].some(Boolean);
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
