import { eq, inArray } from 'drizzle-orm';
import type { Db } from '../../../platform/db/database';
import { ConflictError } from '../../../platform/errors';
import type { Feature } from '../../../platform/feature';
import type { Caller } from '../../../platform/http/access';
import { deleteIdempotencyKeys } from '../../../platform/idempotency/idempotency';
import type { Platform } from '../../../platform/platform';
import { accounts } from '../tables';
import { lockSelection } from '../users/selection';

/** Removes admins, and has each feature revoke their access. Returns the features' messages. */
export async function removeAdmins(
  tx: Db,
  platform: Platform,
  features: readonly Feature[],
  ids: number[],
  caller: Caller,
): Promise<string[]> {
  const removed = await deleteAdminAccounts(tx, ids, Boolean(platform.settings.oidc));
  await deleteIdempotencyKeys(tx, ids);
  const emails = removed.map(({ email }) => email);
  for (const email of emails) await platform.audit(tx, caller, 'Removed admin', email);

  const messages = [];
  for (const feature of features) {
    const message = await feature.onAdminsRemoved?.(tx, platform, emails, caller);
    if (message) messages.push(message);
  }
  return messages;
}

/** Deletes admins' accounts, and with them their logins. Returns their addresses. */
async function deleteAdminAccounts(
  tx: Db,
  ids: number[],
  singleSignOn: boolean,
): Promise<{ email: string }[]> {
  // Locks every admin, so that two admins cannot remove each other concurrently.
  const admins = await tx
    .select({ id: accounts.id, passwordHash: accounts.passwordHash })
    .from(accounts)
    .where(eq(accounts.status, 'admin'))
    .orderBy(accounts.id)
    .for('no key update');
  await lockSelection(tx, { user_id: ids }, ['admin']);
  const remaining = admins.filter(({ id }) => !ids.includes(id));
  if (remaining.length === 0) {
    throw new ConflictError('The last admin cannot be removed. Invite another one first.');
  }
  const canLogIn = (admin: (typeof admins)[number]) => singleSignOn || Boolean(admin.passwordHash);
  if (admins.some(canLogIn) && !remaining.some(canLogIn)) {
    throw new ConflictError(
      'The last admin cannot be removed until another has accepted their invitation.',
    );
  }
  return tx.delete(accounts).where(inArray(accounts.id, ids)).returning({ email: accounts.email });
}
