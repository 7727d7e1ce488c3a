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

export function createAlreadyLiveError(name: string): ConflictError {
  return new ConflictError(`That version of ${name} is already live.`);
}

/** At 100% the release goes live and ends any staged release. Below that it is staged. */
export function withRelease(rollout: Rollout, id: number, percent: number): Rollout {
  // A removed module's old releases must not return for users outside the staged percentage.
  const history = rollout.removed ? [] : rollout.history;
  if (percent < 100) {
    if (history.at(-1) === id) throw createAlreadyLiveError(rollout.name);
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

/** Makes any release live, ends a staged one, and drops those that came after it. */
export function rollBackTo(rollout: Rollout, id: number): Rollout {
  const { staged, live } = getActiveReleaseIds(rollout);
  if (id === staged)
    throw new ConflictError(`That version of ${rollout.name} is staged. Promote it instead.`);
  if (id === live && staged === undefined) throw createAlreadyLiveError(rollout.name);
  const { history } = rollout;
  const earlier = history.includes(id)
    ? history.slice(0, history.indexOf(id))
    : history.filter((each) => each < id);
  return { ...rollout, history: [...earlier, id], ...unstaged, removed: false };
}

/** The releases that a rollback from `before` to `after` undoes. */
export function listUndoneIds(before: Rollout, after: Rollout): number[] {
  const listIds = ({ history, stagedId }: Rollout) =>
    stagedId === null ? history : [...history, stagedId];
  return listIds(before).filter((id) => !listIds(after).includes(id));
}

export function markRemoved(rollout: Rollout): Rollout {
  return { ...rollout, removed: true };
}
