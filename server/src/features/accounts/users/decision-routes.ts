import { isDeepStrictEqual } from 'node:util';
import { getCountryFromPhoneCode } from '@vetportal/contract/accounts';
import type { Country } from '@vetportal/contract/countries';
import * as calls from '@vetportal/contract/management';
import { revisionConflictCode } from '@vetportal/contract/revisions';
import { eq } from 'drizzle-orm';
import type { Db } from '../../../platform/db/database';
import { ConflictError } from '../../../platform/errors';
import type { Caller } from '../../../platform/http/access';
import type { Api } from '../../../platform/http/api';
import type { Ownership } from '../../../platform/http/scope';
import { eraseAccounts } from '../profile/erasure';
import type { ProfileContext } from '../profile/update-profile';
import { profileChanges } from '../tables';
import { correctVetDetails } from './correction';
import { approveVets, decideProfileChange, rejectVets, type AffectedUser } from './decisions';
import { lockSelection, lockUserScope } from './selection';
import { reinstateVets, suspendVets } from './suspension';
import { loadUserProfile } from './users';

const selectedUsers = {
  scope: ({ body }: { body: { user_id: number[] } }, db: Db) => lockUserScope(db, body.user_id),
};

/** The scope of moving users to `country`: where they are now, and then both countries together. */
const withMove = (users: Ownership[], country: Country): Ownership[] =>
  users.flatMap((user) => [user, { countries: [...new Set([...user.countries, country])] }]);

export function decisionRoutes(api: Api, platform: ProfileContext): void {
  // One audit entry per person, so that a search for an address finds that person's history.
  async function auditEach(
    tx: Db,
    caller: Caller,
    action: string,
    people: AffectedUser[],
    note = '',
  ) {
    for (const { id, email, country } of people) {
      const actor = country ? { ...caller, affectedCountries: [country] } : caller;
      await platform.audit(tx, actor, action, note ? `${email}: ${note}` : email, id);
    }
  }

  // Users who already have the target status are left unchanged, so a double click is harmless.
  api.handle(
    calls.decideRegistrations,
    async ({ tx, body, caller }) => {
      const { user_id, status, reason } = body;
      if (status === 'Approve') {
        await lockSelection(tx, body, ['pending', 'rejected', 'approved']);
        await auditEach(tx, caller, 'Approved vet', await approveVets(tx, platform, user_id));
        return { message: 'Selected users have been approved' };
      }
      await lockSelection(tx, body, ['pending', 'rejected']);
      await auditEach(tx, caller, 'Rejected vet', await rejectVets(tx, platform, user_id, reason));
      return { message: 'Selected users have been rejected' };
    },
    selectedUsers,
  );

  api.handle(
    calls.suspendVets,
    async ({ tx, body, caller }) => {
      const { user_id, status, reason } = body;
      await lockSelection(tx, body, ['approved', 'suspended']);
      if (status === 'Reinstate') {
        await auditEach(tx, caller, 'Reinstated vet', await reinstateVets(tx, platform, user_id));
        return { message: 'Selected users have been reinstated' };
      }
      const vets = await suspendVets(tx, platform, user_id, reason);
      await auditEach(tx, caller, 'Suspended vet', vets, reason);
      return { message: 'Selected users have been suspended' };
    },
    selectedUsers,
  );

  api.handle(
    calls.deleteVets,
    async ({ tx, body, caller }) => {
      await lockSelection(tx, body, ['incomplete', 'pending', 'rejected', 'approved', 'suspended']);
      await eraseAccounts(tx, platform, body.user_id, caller);
      return { message: 'Selected users have been deleted' };
    },
    selectedUsers,
  );

  api.handle(
    calls.correctVet,
    async ({ tx, body, caller }) => {
      const selection = { user_id: [body.user_id], revisions: [body.revision] };
      await lockSelection(tx, selection, ['approved', 'suspended']);
      const changed = await correctVetDetails(tx, platform, caller, body);
      return { message: changed ? 'The details have been corrected' : 'Nothing has changed' };
    },
    {
      scope: async ({ body }, db) => {
        const current = await lockUserScope(db, [body.user_id]);
        return withMove(current, getCountryFromPhoneCode(body.countryCode));
      },
    },
  );

  api.handle(
    calls.decideChange,
    async ({ tx, body: { user_id, status, revision, requested_change: seenChange }, caller }) => {
      await lockSelection(tx, { user_id: [user_id], revisions: [revision] }, [
        'approved',
        'suspended',
      ]);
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
    {
      async scope({ body: { user_id, status } }, db) {
        const current = await lockUserScope(db, [user_id]);
        if (status === 'Decline') return current;
        const [change] = await db
          .select()
          .from(profileChanges)
          .where(eq(profileChanges.accountId, user_id));
        return change ? withMove(current, change.country) : current;
      },
    },
  );
}
