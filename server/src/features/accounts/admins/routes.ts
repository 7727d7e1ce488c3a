import * as calls from '@vetportal/contract/management';
import { eq } from 'drizzle-orm';
import type { Db } from '../../../platform/db/database';
import { requireUnchanged } from '../../../platform/db/revisions';
import type { Feature } from '../../../platform/feature';
import type { Caller } from '../../../platform/http/access';
import type { Api } from '../../../platform/http/api';
import type { Platform } from '../../../platform/platform';
import { toAdminRole } from '../roles';
import { accounts } from '../tables';
import { lockSelection } from '../users/selection';
import { findOrCreateAdmin } from './add-admin';
import { changeRole } from './change-role';
import { requirePendingInvitation, sendInvitation, withdrawInvitations } from './invitations';
import { loadAdminPage } from './list-admins';
import { lockAdminsAs, requireAdmin } from './lock-admins';
import { removeAdmins } from './remove-admins';

export function adminRoutes(api: Api, platform: Platform, features: readonly Feature[]): void {
  const { clock, settings } = platform;
  const options = { scope: 'portal' } as const;
  const toContext = (actor: Caller) => ({ platform, features, actor });

  async function lockInvitedAdmin(
    tx: Db,
    caller: Caller,
    { user_id, revision }: { user_id: number; revision?: number | null },
  ) {
    await lockAdminsAs(tx, caller);
    const admin = await requireAdmin(tx, user_id);
    requireUnchanged(admin.revision, revision, 'invitation');
    await requirePendingInvitation(tx, settings, admin);
    return admin;
  }

  api.handle(
    calls.listAdmins,
    ({ query, body }) => loadAdminPage(platform, query.page, body),
    options,
  );

  api.handle(
    calls.addAdmin,
    async ({ tx, body: { email, full_name: name, role, countries }, caller }) => {
      await lockAdminsAs(tx, caller);
      const access = role && toAdminRole(role, countries);
      const admin = await findOrCreateAdmin(tx, email, clock.now(), access);
      const { id } = admin;
      if (!admin.isNew) {
        await requirePendingInvitation(tx, settings, admin, { field: 'email' });
        if (access) await changeRole(tx, toContext(caller), { id, access });
      }
      if (name) await tx.update(accounts).set({ name }).where(eq(accounts.id, id));
      await sendInvitation(tx, platform, await requireAdmin(tx, id), caller);
      return { message: `An invitation has been sent to ${email}` };
    },
    options,
  );

  api.handle(
    calls.resendAdminInvitation,
    async ({ tx, body, caller }) => {
      const admin = await lockInvitedAdmin(tx, caller, body);
      await sendInvitation(tx, platform, admin, caller);
      return { message: `A new invitation has been sent to ${admin.email}` };
    },
    options,
  );

  api.handle(
    calls.withdrawAdminInvitation,
    async ({ tx, body, caller }) => {
      const { id, email } = await lockInvitedAdmin(tx, caller, body);
      await withdrawInvitations(tx, toContext(caller), eq(accounts.id, id));
      return { message: `The invitation of ${email} has been withdrawn` };
    },
    options,
  );

  api.handle(
    calls.changeAdminRole,
    async ({ tx, body, caller }) => {
      await lockAdminsAs(tx, caller);
      const messages = await changeRole(tx, toContext(caller), {
        id: body.user_id,
        access: toAdminRole(body.role, body.countries),
        seenRevision: body.revision,
      });
      return { message: messages.join('. ') };
    },
    options,
  );

  api.handle(
    calls.removeAdmins,
    async ({ tx, body, caller }) => {
      await lockAdminsAs(tx, caller);
      await lockSelection(tx, body, ['admin']);
      const messages = await removeAdmins(tx, toContext(caller), body.user_id);
      return { message: ['Selected admins have been removed', ...messages].join('. ') };
    },
    options,
  );
}
