import * as calls from '@vetportal/contract/management';
import { eq } from 'drizzle-orm';
import type { Feature } from '../../../platform/feature';
import type { Api } from '../../../platform/http/api';
import type { Platform } from '../../../platform/platform';
import { inviteAdmin } from '../admin-login/admins';
import { toAdminRole } from '../roles';
import { accounts } from '../tables';
import { removeAdmins } from './remove-admins';

export function adminRoutes(api: Api, platform: Platform, features: readonly Feature[]): void {
  const { audit } = platform;

  api.handle(
    calls.addAdmin,
    async ({ tx, body: { email, full_name: name, role, countries }, caller }) => {
      const admin = await inviteAdmin(tx, platform, email, role && toAdminRole(role, countries));
      if (name) await tx.update(accounts).set({ name }).where(eq(accounts.id, admin.id));
      await audit(tx, caller, 'Invited admin', admin.email);
      return { message: `An invitation has been sent to ${admin.email}` };
    },
    { scope: 'portal' },
  );

  api.handle(
    calls.removeAdmins,
    async ({ tx, body, caller }) => {
      const messages = await removeAdmins(tx, platform, features, body.user_id, caller);
      return { message: ['Selected admins have been removed', ...messages].join('. ') };
    },
    { scope: 'portal' },
  );
}
