import type { Checked } from '@vetportal/contract/call';
import { rescuePath } from '@vetportal/contract/manifest';
import { failuresToRollBack, type reportFailure } from '@vetportal/contract/releases';
import { and, eq, sql, type Column } from 'drizzle-orm';
import type { Db } from '../../platform/db/database';
import { found } from '../../platform/errors';
import type { Caller } from '../../platform/http/access';
import type { Platform } from '../../platform/platform';
import { accounts } from '../accounts';
import { idsInUse, rolledBack } from './rollout';
import { lockReleases, readRollouts, saveRollout } from './store';
import { failureReports, releases } from './tables';

type Report = Checked<typeof reportFailure, 'body'>;

const oneMore = (count: Column) => sql`least(${count}, 999999999) + 1`;

/** Counts a failure, and rolls back a staged release once it has failed for enough accounts. */
export async function noteFailure(
  tx: Db,
  platform: Platform,
  report: Report,
  caller: Caller | null,
): Promise<void> {
  // Anyone can sign up, so only reports from approved vets and admins are trusted.
  const trusted = caller?.audience === 'vet' || caller?.audience === 'admin';
  const counts =
    report.cause === 'network'
      ? { networkErrors: oneMore(releases.networkErrors) }
      : { errors: oneMore(releases.errors), lastError: trusted ? report.message : undefined };
  const decisive = trusted && report.cause !== 'network';
  // Lock before updating the release's row: publishing locks in this order, so neither deadlocks.
  if (decisive) await lockReleases(tx);
  const updated = await tx
    .update(releases)
    .set(counts)
    .where(and(eq(releases.module, report.name), eq(releases.version, report.version)))
    .returning({ id: releases.id });
  const { id } = found(updated, 'release');
  if (!decisive) return;

  await tx
    .insert(failureReports)
    .values({ releaseId: id, accountId: caller.id })
    .onConflictDoNothing();
  const rollout = (await readRollouts(tx)).find((each) => idsInUse(each).staged === id);
  const affected = await tx.$count(failureReports, eq(failureReports.releaseId, id));
  if (!rollout || affected < failuresToRollBack) return;
  await saveRollout(tx, rolledBack(rollout));
  await announceRollback(tx, platform, report, affected);
}

async function announceRollback(
  tx: Db,
  { mail, audit, settings }: Platform,
  report: Report,
  affected: number,
): Promise<void> {
  const release = `${report.name} ${report.version}`;
  await audit(tx, { email: 'The portal' }, 'Rolled back module', release);
  for (const { email } of await tx.select().from(accounts).where(eq(accounts.standing, 'admin'))) {
    await mail.queue(tx, {
      to: email,
      subject: `${release} was rolled back`,
      paragraphs: [
        `The staged release ${release} failed for ${affected} different accounts, so the portal has withdrawn it. Everyone now gets what was live before.`,
        `The last error was: ${report.message || 'not given'}`,
      ],
      action: { label: 'See the releases', url: settings.publicUrl + rescuePath },
    });
  }
}
