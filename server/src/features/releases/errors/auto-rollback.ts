import { rescuePath } from '@vetportal/contract/manifest';
import { eq } from 'drizzle-orm';
import type { Db } from '../../../platform/db/database';
import type { Platform } from '../../../platform/platform';
import { loadActiveMasters } from '../../accounts';
import { findReleaseProblem } from '../going-live';
import { getActiveReleaseIds, rollBack } from '../rollout';
import { loadModuleStates, loadRollouts, saveRollout, type ReleaseRow } from '../store';
import { releases } from '../tables';
import { shouldRollBack } from './rollback-rule';
import { loadFailureShare } from './users';

/** Ends `release` if it is staged and fails more than the live one. Hold the releases' lock. */
export async function rollBackIfFailing(
  tx: Db,
  platform: Platform,
  release: ReleaseRow,
  operations: string[],
): Promise<void> {
  const rollouts = await loadRollouts(tx);
  const rollout = rollouts.find((each) => getActiveReleaseIds(each).staged === release.id);
  if (!rollout) return;
  const liveId = getActiveReleaseIds(rollout).live;
  const staged = await loadFailureShare(tx, release.id);
  const live = liveId === undefined ? { users: 0, failed: 0 } : await loadFailureShare(tx, liveId);
  if (!shouldRollBack(staged, live)) return;

  const name = `${release.module} ${release.version}`;
  const failures = `The staged release ${name} failed for ${staged.failed} of the ${staged.users} accounts that used it`;
  const lastError = `The last error was: ${release.lastError || 'not given'}`;
  const [state] = await loadModuleStates(tx, [rollout]);
  const manifests = state?.live ? [state.live] : [];
  const obstacle = release.noFallback
    ? 'it forbids falling back'
    : (await findReleaseProblem(tx, { manifests, operations, change: 'rolled back' }))?.reason;

  if (!obstacle) {
    await saveRollout(tx, rollBack(rollout));
    await platform.audit(tx, { email: 'The portal' }, 'Rolled back module', name);
    await emailMasterAdmins(tx, platform, `${name} was rolled back`, [
      `${failures}, so the portal has withdrawn it. Everyone now gets what was live before.`,
      lastError,
    ]);
  } else if (!release.adminsWarned) {
    await tx.update(releases).set({ adminsWarned: true }).where(eq(releases.id, release.id));
    await emailMasterAdmins(tx, platform, `${name} is failing, and was not rolled back`, [
      `${failures}. It is still staged, and needs your decision.`,
      `The portal did not return to the release before: ${obstacle}.`,
      lastError,
    ]);
  }
}

async function emailMasterAdmins(
  tx: Db,
  { mail, settings }: Platform,
  subject: string,
  paragraphs: string[],
): Promise<void> {
  const action = { label: 'See the releases', url: settings.publicUrl + rescuePath };
  for (const { email } of await loadActiveMasters(tx, settings))
    await mail.queue(tx, { to: email, subject, paragraphs, action });
}
