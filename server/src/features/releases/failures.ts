import type { Validated } from '@vetportal/contract/call';
import { rescuePath } from '@vetportal/contract/manifest';
import { autoRollbackThreshold, type reportFailure } from '@vetportal/contract/releases';
import { and, eq, sql, type Column } from 'drizzle-orm';
import type { Db } from '../../platform/db/database';
import { firstOrNotFound } from '../../platform/errors';
import type { Caller } from '../../platform/http/access';
import type { Platform } from '../../platform/platform';
import { loadActiveMasters } from '../accounts';
import { getActiveReleaseIds, rollBack } from './rollout';
import { lockReleases, loadRollouts, saveRollout } from './store';
import { failureReports, releases } from './tables';

type FailureReport = Validated<typeof reportFailure, 'body'>;

const incrementSql = (count: Column) => sql`least(${count}, 999999999) + 1`;

/** Counts a failure, and rolls back a staged release once it has failed for enough accounts. */
export async function recordFailure(
  tx: Db,
  platform: Platform,
  report: FailureReport,
  caller: Caller | null,
): Promise<void> {
  // Anyone can sign up, so only reports from approved vets and admins are trusted.
  const trusted = caller?.audience === 'vet' || caller?.audience === 'admin';
  const counts =
    report.cause === 'network'
      ? { networkErrors: incrementSql(releases.networkErrors) }
      : { errors: incrementSql(releases.errors), lastError: trusted ? report.message : undefined };
  const countsTowardsRollback = trusted && report.cause !== 'network';
  // Lock before updating the release's row: publishing locks in this order, so neither deadlocks.
  if (countsTowardsRollback) await lockReleases(tx);
  const updated = await tx
    .update(releases)
    .set(counts)
    .where(and(eq(releases.module, report.name), eq(releases.version, report.version)))
    .returning({ id: releases.id });
  const { id } = firstOrNotFound(updated, 'release');
  if (!countsTowardsRollback) return;

  await tx
    .insert(failureReports)
    .values({ releaseId: id, accountId: caller.id })
    .onConflictDoNothing();
  const rollout = (await loadRollouts(tx)).find((each) => getActiveReleaseIds(each).staged === id);
  const affectedAccounts = await tx.$count(failureReports, eq(failureReports.releaseId, id));
  if (!rollout || affectedAccounts < autoRollbackThreshold) return;
  await saveRollout(tx, rollBack(rollout));
  await notifyAdminsOfRollback(tx, platform, report, affectedAccounts);
}

async function notifyAdminsOfRollback(
  tx: Db,
  { mail, audit, settings }: Platform,
  report: FailureReport,
  affectedAccounts: number,
): Promise<void> {
  const release = `${report.name} ${report.version}`;
  await audit(tx, { email: 'The portal' }, 'Rolled back module', release);
  for (const { email } of await loadActiveMasters(tx, settings)) {
    await mail.queue(tx, {
      to: email,
      subject: `${release} was rolled back`,
      paragraphs: [
        `The staged release ${release} failed for ${affectedAccounts} different accounts, so the portal has withdrawn it. Everyone now gets what was live before.`,
        `The last error was: ${report.message || 'not given'}`,
      ],
      action: { label: 'See the releases', url: settings.publicUrl + rescuePath },
    });
  }
}
