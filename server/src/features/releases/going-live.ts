import type { Manifest } from '@vetportal/contract/manifest';
import { fallbackForbiddenCode } from '@vetportal/contract/releases';
import { inArray } from 'drizzle-orm';
import type { Db } from '../../platform/db/database';
import { AppError, ConflictError } from '../../platform/errors';
import { findStoredDataFault } from '../module-data';
import { findManifestProblem, type ReleaseProblem } from './checks';
import { loadManifestsInUse } from './in-use';
import { loadModuleStates } from './store';
import { releases } from './tables';

/** Releases of different modules that are about to reach users together. */
export interface GoingLive {
  manifests: Manifest[];
  /** How they get there, in the words of the refusal. */
  change: 'published' | 'promoted' | 'rolled back' | 'restored';
  /** The API operations that this server has. */
  operations: string[];
  /** A rollback goes ahead even if stored data does not fit. The kit's hooks then hide that data. */
  confirmed?: boolean;
}

/** Checks releases against the portal and its other modules. */
export async function findReleaseProblem(
  db: Db,
  { manifests, change, operations }: GoingLive,
): Promise<ReleaseProblem | undefined> {
  const names = manifests.map(({ name }) => name);
  const duplicate = names.find((name, index) => names.indexOf(name) !== index);
  if (duplicate) return { module: duplicate, reason: 'it is named twice', kind: 'invalid_input' };

  const states = await loadModuleStates(db);
  const shell = states.find(({ live }) => live?.kind === 'shell')?.live;
  if (!shell) throw new ConflictError('This portal has no shell yet.');
  const otherManifests = states
    .filter(({ rollout }) => !names.includes(rollout.name))
    // Modules that were staged together, to move a route, are promoted one by one in any order.
    .flatMap(({ live, staged }) => (change === 'promoted' ? [staged ?? live] : [live, staged]))
    .filter((each) => each !== undefined);
  const earlier = await db.select().from(releases).where(inArray(releases.module, names));

  for (const manifest of manifests) {
    const problem = findManifestProblem(manifest, {
      shell,
      operations,
      isUpload: change === 'published',
      earlierReleases: earlier
        .filter(({ module }) => module === manifest.name)
        .map((row) => row.manifest),
      otherModules: [...otherManifests, ...manifests.filter((other) => other !== manifest)],
    });
    if (problem) return problem;
  }
  return undefined;
}

/** Runs every check of a publish, a dry run, a promotion or a rollback. It writes nothing. */
export async function assertCanGoLive(db: Db, goingLive: GoingLive): Promise<void> {
  const problem = await findReleaseProblem(db, goingLive);
  if (problem) {
    const { module, reason, kind } = problem;
    throw new AppError(kind, `${module} was not ${goingLive.change}: ${reason}.`);
  }
  if (!goingLive.confirmed) await assertStoredDataFits(db, goingLive);
}

async function assertStoredDataFits(db: Db, { manifests, change }: GoingLive): Promise<void> {
  for (const manifest of manifests) {
    const inUse = await loadManifestsInUse(db, manifest.name);
    const fault = await findStoredDataFault(db, manifest, inUse);
    if (!fault) continue;
    const message = `${manifest.name} was not ${change}: ${fault}.`;
    if (change === 'published') throw new ConflictError(message);
    // No admin can correct a private row, and the editor of shared ones may be what is broken.
    throw new ConflictError(
      `${message} Version ${manifest.version} could not show that data, so this needs your confirmation.`,
      { code: fallbackForbiddenCode },
    );
  }
}
