import { and, eq } from 'drizzle-orm';
import type { Db } from '../../../platform/db/database';
import { expectOne } from '../../../platform/db/rows';
import { ConflictError } from '../../../platform/errors';
import { deleteIdempotencyKeys } from '../../../platform/idempotency/idempotency';
import { deleteAccountUploads } from '../../../platform/uploads/erasure';
import { hashPassword } from '../passwords/hashes';
import { storePassword } from '../passwords/passwords';
import { toAdminRole, type AdminRole } from '../roles';
import { accounts, oneTimeCodes, type Account } from '../tables';
import { lockAdmins } from './lock-admins';
import { markInvitationAccepted } from './pending';

/** Deletes the account outright, so that no password, login or code of it reaches the admin's. */
async function discardUnfinishedSignUp(tx: Db, email: string): Promise<void> {
  const discarded = await tx
    .delete(accounts)
    .where(and(eq(accounts.email, email), eq(accounts.status, 'incomplete')))
    .returning({ id: accounts.id });
  for (const { id } of discarded) {
    await deleteAccountUploads(tx, [id]);
    await deleteIdempotencyKeys(tx, [id]);
  }
}

/** `access` applies only to a new admin. Throws for a vet, who is never turned into an admin. */
export async function findOrCreateAdmin(
  tx: Db,
  email: string,
  now: Date,
  access = toAdminRole('master'),
): Promise<Account & { isNew: boolean }> {
  await discardUnfinishedSignUp(tx, email);
  const [created] = await tx
    .insert(accounts)
    .values({ email, status: 'admin', ...access, createdAt: now })
    .onConflictDoNothing()
    .returning();
  if (created) await tx.delete(oneTimeCodes).where(eq(oneTimeCodes.email, email));
  const account =
    created ?? expectOne(await tx.select().from(accounts).where(eq(accounts.email, email)));
  if (account.status !== 'admin') {
    throw new ConflictError(`${email} belongs to a vet. Use another address.`, { field: 'email' });
  }
  return { ...account, isNew: Boolean(created) };
}

interface NewAdmin {
  /** Trimmed, in lower case. */
  email: string;
  password?: string;
  now: Date;
  /** A master admin if left out. An existing admin's role is not changed. */
  access?: AdminRole;
}

/** Creates an admin who needs no invitation, or sets that admin's password. */
export async function addAdmin(
  db: Db,
  { email, password, now, access }: NewAdmin,
): Promise<{ id: number; isNew: boolean }> {
  const passwordHash = password && (await hashPassword(password));
  return db.transaction(async (tx) => {
    await lockAdmins(tx);
    const admin = await findOrCreateAdmin(tx, email, now, access);
    if (passwordHash) await storePassword(tx, admin, passwordHash);
    await markInvitationAccepted(tx, admin.id);
    return { id: admin.id, isNew: admin.isNew };
  });
}
