import type { Db } from '../../../platform/db/database';
import { ConflictError } from '../../../platform/errors';
import type { Account } from '../tables';
import type { AdminChangeContext } from './change-context';
import { isInvitedBy, withdrawInvitations } from './invitations';
import { loadActiveMasters } from './pending';

/**
 * Revokes what these admins handed out, before they are removed or lose the master role, and
 * returns a sentence for each kind. Throws if no master admin would stay. Call `lockAdmins` first.
 */
export async function revokeMasterAccess(
  tx: Db,
  context: AdminChangeContext,
  admins: Account[],
): Promise<string[]> {
  const { platform, features, actor } = context;
  const ids = admins.map(({ id }) => id);
  if (admins.some(({ role }) => role === 'master')) {
    const masters = [actor, ...(await loadActiveMasters(tx, platform.settings))];
    if (!masters.some(({ id }) => id !== undefined && !ids.includes(id))) {
      throw new ConflictError(
        'The last master admin must stay. Make someone else a master admin first; one who has not accepted their invitation does not count.',
        { code: 'last_master_admin' },
      );
    }
  }

  const messages = [];
  const emails = admins.map(({ email }) => email);
  for (const feature of features) {
    const message = await feature.onMasterAccessLost?.(tx, platform, emails, actor);
    if (message) messages.push(message);
  }
  const withdrawn = await withdrawInvitations(tx, context, isInvitedBy(tx, ids));
  if (withdrawn.length > 0) messages.push(`Invitations withdrawn: ${withdrawn.join(', ')}`);
  return messages;
}
