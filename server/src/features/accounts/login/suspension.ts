import { eq } from 'drizzle-orm';
import type { Db } from '../../../platform/db/database';
import { ForbiddenError } from '../../../platform/errors';
import { loadOrganisation } from '../../organisation';
import { accounts } from '../tables';

/**
 * Call it only after the right password or code, so that strangers learn nothing. It locks the
 * account, so a concurrent suspension waits, and then ends the new login too.
 */
export async function assertNotSuspended(tx: Db, accountId: number): Promise<void> {
  const [account] = await tx
    .select({ status: accounts.status })
    .from(accounts)
    .where(eq(accounts.id, accountId))
    .for('share');
  if (account?.status !== 'suspended') return;
  const { name, contactAddress } = await loadOrganisation(tx);
  throw new ForbiddenError(
    `Your account is suspended. To ask why, contact ${contactAddress || `an admin of ${name}`}.`,
    { code: 'account_suspended' },
  );
}
