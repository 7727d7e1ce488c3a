import { ConflictError } from '../../platform/errors';
import type { modules } from './tables';

/** Which releases of one module are in use. The functions below are pure state transitions. */
export type Rollout = typeof modules.$inferSelect;

const unstaged = { stagedId: null, percent: 0 };

export function createRollout(name: string): Rollout {
  return { name, history: [], ...unstaged, removed: false, builtInVersion: null, revision: 1 };
}

export function getActiveReleaseIds({
  history,
  stagedId,
  removed,
}: Rollout): Record<'staged' | 'live' | 'previous', number | undefined> {
  if (removed) return { staged: undefined, live: undefined, previous: undefined };
  return { staged: stagedId ?? undefined, live: history.at(-1), previous: history.at(-2) };
}

/** At 100% the release goes live and ends any staged release. Below that it is staged. */
export function withRelease(rollout: Rollout, id: number, percent: number): Rollout {
  // A removed module's old releases must not return for users outside the staged percentage.
  const history = rollout.removed ? [] : rollout.history;
  if (percent < 100) {
    if (history.at(-1) === id)
      throw new ConflictError(`That version of ${rollout.name} is already live.`);
    return { ...rollout, history, stagedId: id, percent, removed: false };
  }
  return {
    ...rollout,
    history: [...history.filter((each) => each !== id), id],
    ...unstaged,
    removed: false,
  };
}

export function promoteStaged(rollout: Rollout): Rollout {
  const { staged } = getActiveReleaseIds(rollout);
  if (staged === undefined) throw new ConflictError(`${rollout.name} has no staged release.`);
  return withRelease(rollout, staged, 100);
}

export function canRollBack({ removed, stagedId, history }: Rollout): boolean {
  return removed || stagedId !== null || history.length > 1;
}

export function rollBack(rollout: Rollout): Rollout {
  if (!canRollBack(rollout)) throw new ConflictError(`${rollout.name} has no earlier release.`);
  if (rollout.removed) return { ...rollout, removed: false };
  if (rollout.stagedId !== null) return { ...rollout, ...unstaged };
  return { ...rollout, history: rollout.history.slice(0, -1) };
}

export function markRemoved(rollout: Rollout): Rollout {
  return { ...rollout, removed: true };
}
