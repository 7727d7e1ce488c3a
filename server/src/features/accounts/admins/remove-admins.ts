import { inArray } from 'drizzle-orm';
import type { Db } from '../../../platform/db/database';
import { deleteIdempotencyKeys } from '../../../platform/idempotency/idempotency';
import { accounts } from '../tables';
import type { AdminChangeContext } from './change-context';
import { revokeMasterAccess } from './master-access';

/**
 * Deletes admins' accounts, and with them their logins. Returns a sentence for each kind of thing
 * that was revoked with them. Call `lockAdmins` first.
 */
export async function removeAdmins(
  tx: Db,
  context: AdminChangeContext,
  ids: number[],
): Promise<string[]> {
  const isSelected = inArray(accounts.id, ids);
  const admins = await tx.select().from(accounts).where(isSelected).orderBy(accounts.id);
  const messages = await revokeMasterAccess(tx, context, admins);
  await tx.delete(accounts).where(isSelected);
  await deleteIdempotencyKeys(tx, ids);
  for (const { email } of admins) {
    await context.platform.audit(tx, context.actor, 'Removed admin', email);
  }
  return messages;
}
