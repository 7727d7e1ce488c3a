import type { Manifest } from '@vetportal/contract/manifest';
import { desc, eq, inArray, sql } from 'drizzle-orm';
import type { Db } from '../../platform/db/database';
import { getActiveReleaseIds, type Rollout } from './rollout';
import { modules, releases } from './tables';

export type ReleaseRow = typeof releases.$inferSelect;

/** A rollout with the manifests of its releases. */
export interface ModuleState {
  rollout: Rollout;
  staged?: Manifest;
  live?: Manifest;
  previous?: Manifest;
}

/** One lock for all release changes, because each is validated against all the other modules. */
export async function lockReleases(tx: Db): Promise<void> {
  await tx.execute(sql`select pg_advisory_xact_lock(hashtext('vetportal releases'))`);
}

/** Keeps every release as it is until the transaction ends. Many can hold this lock at once. */
export async function lockReleasesForReading(tx: Db): Promise<void> {
  await tx.execute(sql`select pg_advisory_xact_lock_shared(hashtext('vetportal releases'))`);
}

export function loadRollouts(db: Db): Promise<Rollout[]> {
  return db.select().from(modules).orderBy(modules.name);
}

/** Every release of one module, newest first. */
export function loadReleases(db: Db, module: string): Promise<ReleaseRow[]> {
  return db.select().from(releases).where(eq(releases.module, module)).orderBy(desc(releases.id));
}

export async function saveRollout(tx: Db, rollout: Rollout): Promise<void> {
  await tx
    .insert(modules)
    .values(rollout)
    .onConflictDoUpdate({
      target: modules.name,
      set: { ...rollout, revision: sql`${modules.revision} + 1` },
    });
}

export async function loadModuleStates(db: Db, loadedRollouts?: Rollout[]): Promise<ModuleState[]> {
  const rollouts = loadedRollouts ?? (await loadRollouts(db));
  const ids = rollouts
    .flatMap((each) => Object.values(getActiveReleaseIds(each)))
    .filter((id) => id !== undefined);
  const rows = await db.select().from(releases).where(inArray(releases.id, ids));
  const getManifest = (id?: number) => {
    const row = rows.find((each) => each.id === id);
    return row?.noFallback ? { ...row.manifest, noFallback: true } : row?.manifest;
  };
  return rollouts.map((rollout) => {
    const { staged, live, previous } = getActiveReleaseIds(rollout);
    return {
      rollout,
      staged: getManifest(staged),
      live: getManifest(live),
      previous: getManifest(previous),
    };
  });
}
