import * as calls from '@vetportal/contract/management';
import { eq } from 'drizzle-orm';
import type { Db } from '../../platform/db/database';
import { ConflictError, found } from '../../platform/errors';
import type { Caller } from '../../platform/http/access';
import type { Api } from '../../platform/http/api';
import type { Platform } from '../../platform/platform';
import {
  accounts,
  approveVets,
  decideProfileChange,
  eraseAccounts,
  inviteAdmin,
  profileChanges,
  rejectVets,
} from '../accounts';
import { dismissAdmins, lockSelection } from './selection';

export function decisionRoutes(api: Api, platform: Platform): void {
  const { db, audit, settings } = platform;

  // An entry for each person, so that a search for an address finds that person's history.
  async function note(
    tx: Db,
    caller: Caller,
    action: string,
    people: { id: number; email: string }[],
  ) {
    for (const { id, email } of people) await audit(tx, caller, action, email, id);
  }

  // Those who already have the wanted standing pass unchanged, as after a second press.
  api.handle(
    calls.decideRegistrations,
    async ({ tx, body: { user_id, status, reason }, caller }) => {
      if (status === 'Approve') {
        await lockSelection(tx, user_id, ['pending', 'rejected', 'approved']);
        await note(tx, caller, 'Approved vet', await approveVets(tx, platform, user_id));
        return { message: 'Selected users have been approved' };
      }
      await lockSelection(tx, user_id, ['pending', 'rejected']);
      await note(tx, caller, 'Rejected vet', await rejectVets(tx, platform, user_id, reason));
      return { message: 'Selected users have been rejected' };
    },
  );

  api.handle(calls.deleteVets, async ({ tx, body: { user_id }, caller }) => {
    await lockSelection(tx, user_id, ['incomplete', 'pending', 'rejected', 'approved']);
    await eraseAccounts(tx, platform, user_id, caller);
    return { message: 'Selected users have been deleted' };
  });

  api.handle(
    calls.decideChange,
    async ({ tx, body: { user_id, status, requested_change: seen }, caller }) => {
      await lockSelection(tx, [user_id], ['approved']);
      const requests = tx
        .select()
        .from(profileChanges)
        .where(eq(profileChanges.accountId, user_id));
      const { name, registrationNumber, country } = found(await requests, 'profile change');
      if (
        name !== seen.full_name ||
        registrationNumber !== seen.registration_number ||
        country !== seen.country
      ) {
        throw new ConflictError('The vet has altered this request. Open their profile again.');
      }
      const vet = await decideProfileChange(tx, platform, user_id, status === 'Confirm');
      const outcome = status === 'Confirm' ? 'Confirmed' : 'Declined';
      await note(tx, caller, `${outcome} profile change`, [vet]);
      return { message: `The change has been ${outcome.toLowerCase()}` };
    },
  );

  api.handle(calls.addAdmin, async ({ tx, body: { email, full_name: name }, caller }) => {
    const admin = await inviteAdmin(tx, platform, email);
    if (name) await tx.update(accounts).set({ name }).where(eq(accounts.id, admin.id));
    await note(tx, caller, 'Invited admin', [admin]);
    return { message: `An invitation has been sent to ${admin.email}` };
  });

  api.handle(calls.removeAdmins, async ({ tx, body, caller }) => {
    const removed = await dismissAdmins(tx, body.user_id, Boolean(settings.oidc));
    await note(tx, caller, 'Removed admin', removed);
    return { message: 'Selected admins have been removed' };
  });
}
