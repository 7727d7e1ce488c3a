import { and, count, eq, notInArray } from 'drizzle-orm';
import type { Db } from '../../../platform/db/database';
import { expectOne } from '../../../platform/db/rows';
import type { Caller } from '../../../platform/http/access';
import { getActiveReleaseIds } from '../rollout';
import { loadRollouts } from '../store';
import { failureReports, releases, releaseUsers } from '../tables';
import type { FailureShare } from './rollback-rule';

/** Anyone can sign up, so only approved vets and admins with permissions count towards a rollback. */
export function isTrusted(caller: Caller | null): boolean {
  return caller?.audience === 'vet' || Boolean(caller?.permissions.length);
}

export async function recordUser(tx: Db, releaseId: number, accountId: number): Promise<void> {
  await tx.insert(releaseUsers).values({ releaseId, accountId }).onConflictDoNothing();
}

export async function loadFailureShare(db: Db, releaseId: number): Promise<FailureShare> {
  const rows = await db
    .select({ users: count(), failed: count(failureReports.accountId) })
    .from(releaseUsers)
    .leftJoin(
      failureReports,
      and(
        eq(failureReports.releaseId, releaseUsers.releaseId),
        eq(failureReports.accountId, releaseUsers.accountId),
      ),
    )
    .where(eq(releaseUsers.releaseId, releaseId));
  return expectOne(rows);
}

/** Forgets both sides of the share, since earlier users would dilute the new failures. */
export async function resetFailureShare(tx: Db, releaseId: number): Promise<void> {
  await tx.delete(failureReports).where(eq(failureReports.releaseId, releaseId));
  await tx.delete(releaseUsers).where(eq(releaseUsers.releaseId, releaseId));
  await tx.update(releases).set({ adminsWarned: false }).where(eq(releases.id, releaseId));
}

export async function deleteUsersOfRetiredReleases(db: Db): Promise<void> {
  // A removed module keeps its users: once it is restored, browsers would not report them for days.
  const activeIds = (await loadRollouts(db))
    .flatMap((rollout) => Object.values(getActiveReleaseIds({ ...rollout, removed: false })))
    .filter((id) => id !== undefined);
  await db.delete(releaseUsers).where(notInArray(releaseUsers.releaseId, activeIds));
}

/** The releases that an account is counted for, for "Download my data". */
export async function loadReleaseData(db: Db, accountId: number): Promise<Record<string, unknown>> {
  const listReleases = (table: typeof releaseUsers | typeof failureReports) =>
    db
      .select({ module: releases.module, version: releases.version })
      .from(table)
      .innerJoin(releases, eq(releases.id, table.releaseId))
      .where(eq(table.accountId, accountId))
      .orderBy(releases.id);
  return {
    releases_used: await listReleases(releaseUsers),
    releases_that_failed: await listReleases(failureReports),
  };
}
