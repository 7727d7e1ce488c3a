import { isDeepStrictEqual } from 'node:util';
import * as calls from '@vetportal/contract/management';
import { revisionConflictCode } from '@vetportal/contract/revisions';
import { eq } from 'drizzle-orm';
import type { Db } from '../../../platform/db/database';
import { ConflictError } from '../../../platform/errors';
import type { Feature } from '../../../platform/feature';
import type { Caller } from '../../../platform/http/access';
import type { Api } from '../../../platform/http/api';
import type { Platform } from '../../../platform/platform';
import { inviteAdmin } from '../admin-login/admins';
import { eraseAccounts } from '../profile/erasure';
import { accounts } from '../tables';
import { approveVets, decideProfileChange, rejectVets } from './decisions';
import { removeAdmins } from './remove-admins';
import { lockSelection } from './selection';
import { loadUserProfile } from './users';

export function decisionRoutes(api: Api, platform: Platform, features: readonly Feature[]): void {
  const { audit } = platform;

  // One audit entry per person, so that a search for an address finds that person's history.
  async function auditEach(
    tx: Db,
    caller: Caller,
    action: string,
    people: { id: number; email: string }[],
  ) {
    for (const { id, email } of people) await audit(tx, caller, action, email, id);
  }

  // Users who already have the target status are left unchanged, so a double click is harmless.
  api.handle(calls.decideRegistrations, async ({ tx, body, caller }) => {
    const { user_id, status, reason } = body;
    if (status === 'Approve') {
      await lockSelection(tx, body, ['pending', 'rejected', 'approved']);
      await auditEach(tx, caller, 'Approved vet', await approveVets(tx, platform, user_id));
      return { message: 'Selected users have been approved' };
    }
    await lockSelection(tx, body, ['pending', 'rejected']);
    await auditEach(tx, caller, 'Rejected vet', await rejectVets(tx, platform, user_id, reason));
    return { message: 'Selected users have been rejected' };
  });

  api.handle(calls.deleteVets, async ({ tx, body, caller }) => {
    await lockSelection(tx, body, ['incomplete', 'pending', 'rejected', 'approved']);
    await eraseAccounts(tx, platform, body.user_id, caller);
    return { message: 'Selected users have been deleted' };
  });

  api.handle(
    calls.decideChange,
    async ({ tx, body: { user_id, status, revision, requested_change: seenChange }, caller }) => {
      await lockSelection(tx, { user_id: [user_id], revisions: [revision] }, ['approved']);
      if (seenChange) {
        const { requested_change: pendingChange } = await loadUserProfile(
          { ...platform, db: tx },
          user_id,
        );
        if (
          pendingChange &&
          !isDeepStrictEqual({ ...pendingChange, ...seenChange }, pendingChange)
        ) {
          throw new ConflictError('The vet has altered this request. Nothing was done.', {
            code: revisionConflictCode,
          });
        }
      }
      const vet = await decideProfileChange(tx, platform, user_id, status === 'Confirm');
      const outcome = status === 'Confirm' ? 'Confirmed' : 'Declined';
      await auditEach(tx, caller, `${outcome} profile change`, [vet]);
      return { message: `The change has been ${outcome.toLowerCase()}` };
    },
  );

  api.handle(calls.addAdmin, async ({ tx, body: { email, full_name: name }, caller }) => {
    const admin = await inviteAdmin(tx, platform, email);
    if (name) await tx.update(accounts).set({ name }).where(eq(accounts.id, admin.id));
    await audit(tx, caller, 'Invited admin', admin.email);
    return { message: `An invitation has been sent to ${admin.email}` };
  });

  api.handle(calls.removeAdmins, async ({ tx, body, caller }) => {
    const messages = await removeAdmins(tx, platform, features, body.user_id, caller);
    return { message: ['Selected admins have been removed', ...messages].join('. ') };
  });
}
