import { and, inArray, ne } from 'drizzle-orm';
import type { Db } from '../../platform/db/database';
import type { Caller } from '../../platform/http/access';
import { forgetIdempotencyKeys } from '../../platform/idempotency/idempotency';
import type { Platform } from '../../platform/platform';
import { erasureLetter } from './letters';
import { accounts, oneTimeCodes } from './tables';

/** Erases those of `ids` who are not admins, with their logins and every row that they own. */
export async function eraseAccounts(
  tx: Db,
  { mail, files, audit }: Platform,
  ids: number[],
  by: Caller,
): Promise<void> {
  const vets = await tx
    .delete(accounts)
    .where(and(inArray(accounts.id, ids), ne(accounts.standing, 'admin')))
    .returning();
  const addresses = vets.map(({ email }) => email);
  await tx.delete(oneTimeCodes).where(inArray(oneTimeCodes.email, addresses));
  await forgetIdempotencyKeys(tx, ids);
  await files.release(
    tx,
    vets.map(({ businessCard }) => businessCard),
  );
  for (const vet of vets) {
    if (by.id !== vet.id) await audit(tx, by, 'Deleted vet', vet.email, vet.id);
    await mail.queue(tx, erasureLetter(vet));
  }
}
