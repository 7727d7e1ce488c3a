import type { ModuleStatus, ReleaseStatus } from '@vetportal/contract/releases';
import { desc, eq, getTableColumns, sql } from 'drizzle-orm';
import type { Db } from '../../platform/db/database';
import { canRollBack, getActiveReleaseIds, type Rollout } from './rollout';
import { loadRollouts } from './store';
import { failureReports, releases, releaseUsers } from './tables';

const maxReleasesShown = 10;

/** Every module but the shell, which only an upgrade of the portal changes. */
export async function loadModuleStatuses(db: Db): Promise<ModuleStatus[]> {
  const { manifest, ...columns } = getTableColumns(releases);
  const rows = await db
    .select({
      ...columns,
      affected: db.$count(failureReports, eq(failureReports.releaseId, releases.id)),
      users: db.$count(releaseUsers, eq(releaseUsers.releaseId, releases.id)),
    })
    .from(releases)
    .where(sql`${manifest}->>'kind' = 'module'`)
    .orderBy(desc(releases.id));

  return (await loadRollouts(db)).flatMap((rollout) => {
    const moduleReleases = rows
      .filter(({ module }) => module === rollout.name)
      .map((row) => ({
        version: row.version,
        state: getReleaseState(row.id, rollout),
        published_by: row.publishedBy ?? 'Built in',
        published_at: row.publishedAt.toISOString(),
        errors: row.errors,
        accounts_affected: row.affected,
        network_errors: row.networkErrors,
        last_error: row.lastError,
        users: row.users,
        no_fallback: row.noFallback,
      }));
    if (moduleReleases.length === 0) return [];
    const getVersion = (state: string) =>
      moduleReleases.find((each) => each.state === state)?.version ?? null;
    return {
      name: rollout.name,
      revision: rollout.revision,
      live: getVersion('live'),
      staged: getVersion('staged'),
      percent: getVersion('staged') ? rollout.percent : null,
      removed: rollout.removed,
      can_roll_back: canRollBack(rollout),
      releases: moduleReleases.filter(
        ({ state }, index) => index < maxReleasesShown || state !== 'retired',
      ),
    };
  });
}

function getReleaseState(id: number, rollout: Rollout): ReleaseStatus['state'] {
  const inUse = getActiveReleaseIds(rollout);
  return (
    (['staged', 'live', 'previous'] as const).find((state) => inUse[state] === id) ?? 'retired'
  );
}

/** A one-line summary of the module's live and staged releases. */
export function formatModuleStatus({ name, live, staged, percent }: ModuleStatus): string {
  const parts = [live && `${live} is live`, staged && `${staged} is staged at ${percent}%`];
  return `${name}: ${parts.filter(Boolean).join(', and ') || 'no release is in use'}.`;
}
