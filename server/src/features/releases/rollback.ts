import type { Manifest } from '@vetportal/contract/manifest';
import { fallbackForbiddenCode } from '@vetportal/contract/releases';
import { ConflictError, NotFoundError } from '../../platform/errors';
import { getActiveReleaseIds, listUndoneIds, rollBack, rollBackTo, type Rollout } from './rollout';
import type { ReleaseRow } from './store';

/** The rollout after a rollback by hand. `releases` is the module's, newest first. */
export function planRollback(
  rollout: Rollout,
  releases: ReleaseRow[],
  { to_version: to, confirm }: { to_version?: string; confirm?: boolean },
): Rollout {
  const next =
    to === undefined
      ? rollBack(rollout)
      : rollBackTo(rollout, findVersion(rollout, releases, to).id);
  const undoneIds = listUndoneIds(rollout, next);
  const forbidding = releases.find(({ id, noFallback }) => noFallback && undoneIds.includes(id));
  if (forbidding && !confirm) {
    throw new ConflictError(
      `${rollout.name} ${forbidding.version} forbids falling back, because an earlier release may be unsafe. Nothing was done: undoing it needs your confirmation.`,
      { code: fallbackForbiddenCode },
    );
  }
  return next;
}

function findVersion({ name }: Rollout, releases: ReleaseRow[], wanted: string): ReleaseRow {
  // A built-in 1.0.0+abc may be named without its hash.
  const release =
    releases.find(({ version }) => version === wanted) ??
    releases.find(({ version }) => version.startsWith(`${wanted}+`));
  if (release) return release;
  const latest = releases.slice(0, 10).map(({ version }) => version);
  throw new NotFoundError(`${name} has no version ${wanted}. Its latest are ${latest.join(', ')}.`);
}

/** The releases that users get under `rollout`. */
export function listServedManifests(rollout: Rollout, releases: ReleaseRow[]): Manifest[] {
  const { live, staged } = getActiveReleaseIds(rollout);
  return releases.filter(({ id }) => id === live || id === staged).map(({ manifest }) => manifest);
}
