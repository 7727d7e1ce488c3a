import { describeRole } from '@vetportal/contract/management';
import { eq } from 'drizzle-orm';
import type { Db } from '../../../platform/db/database';
import { requireNextRevision } from '../../../platform/db/revisions';
import { getAdminRole, type AdminRole } from '../roles';
import { accounts } from '../tables';
import type { AdminChangeContext } from './change-context';
import { requireAdmin } from './lock-admins';
import { revokeMasterAccess } from './master-access';

const describe = ({ role, adminCountries }: AdminRole) => describeRole(role, adminCountries);

/**
 * Returns sentences that say what was done. Open logins follow at once, because each call reads its
 * caller's role. Call `lockAdmins` first.
 */
export async function changeRole(
  tx: Db,
  context: AdminChangeContext,
  { id, access, seenRevision }: { id: number; access: AdminRole; seenRevision?: number | null },
): Promise<string[]> {
  const admin = await requireAdmin(tx, id);
  const revision = requireNextRevision(admin, seenRevision, 'role');
  const [before, after] = [describe(getAdminRole(admin)), describe(access)];
  if (before === after) return [`The role of ${admin.email} is already ${after}`];

  const revoked = admin.role === 'master' ? await revokeMasterAccess(tx, context, [admin]) : [];
  await tx
    .update(accounts)
    .set({ ...access, revision })
    .where(eq(accounts.id, id));
  const subject = `${admin.email}: from ${before} to ${after}`;
  await context.platform.audit(tx, context.actor, 'Changed role', subject);
  return [`The role of ${admin.email} is now ${after}`, ...revoked];
}
