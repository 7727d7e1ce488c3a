import { isDeepStrictEqual } from 'node:util';
import * as calls from '@vetportal/contract/management';
import { revisionConflictCode } from '@vetportal/contract/revisions';
import type { Db } from '../../../platform/db/database';
import { ConflictError } from '../../../platform/errors';
import type { Caller } from '../../../platform/http/access';
import type { Api } from '../../../platform/http/api';
import type { Platform } from '../../../platform/platform';
import { eraseAccounts } from '../profile/erasure';
import { approveVets, decideProfileChange, rejectVets } from './decisions';
import { lockSelection } from './selection';
import { loadUserProfile } from './users';

export function decisionRoutes(api: Api, platform: Platform): void {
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
}
