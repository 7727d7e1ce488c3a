import { and, eq, sql } from 'drizzle-orm';
import type { Db } from '../../../platform/db/database';
import { hasRow } from '../../../platform/db/exists';
import { firstOrNotFound, ForbiddenError } from '../../../platform/errors';
import type { Caller } from '../../../platform/http/access';
import { accounts, type Account } from '../tables';

/** Makes changes to admins take turns, so that two masters cannot demote each other at once. */
export async function lockAdmins(tx: Db): Promise<void> {
  await tx.execute(sql`select pg_advisory_xact_lock(hashtext('admin-link'))`);
}

/** Also throws if the caller lost the master role while waiting for the lock. */
export async function lockAdminsAs(tx: Db, caller: Caller): Promise<void> {
  await lockAdmins(tx);
  if (!(await hasRow(tx, accounts, and(eq(accounts.id, caller.id), eq(accounts.role, 'master'))))) {
    throw new ForbiddenError('You are no longer a master admin. Nothing was changed.');
  }
}

export async function requireAdmin(tx: Db, id: number): Promise<Account> {
  const isThisAdmin = and(eq(accounts.id, id), eq(accounts.status, 'admin'));
  return firstOrNotFound(await tx.select().from(accounts).where(isThisAdmin), 'admin');
}
