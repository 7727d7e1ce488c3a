import { and, eq, inArray } from 'drizzle-orm';
import type { Db } from '../../../platform/db/database';
import type { Platform } from '../../../platform/platform';
import { accounts, logins, nextRevisionSql } from '../tables';
import { affectedUserColumns, type AffectedUser } from './decisions';
import { reinstatementEmail, suspensionEmail } from './emails';

/** Suspends those of `ids` who are approved, and ends their logins. They are told the `reason`. */
export async function suspendVets(
  tx: Db,
  { mail }: Platform,
  ids: number[],
  reason: string,
): Promise<AffectedUser[]> {
  const vets = await tx
    .update(accounts)
    .set({ status: 'suspended', suspensionReason: reason, revision: nextRevisionSql })
    .where(and(inArray(accounts.id, ids), eq(accounts.status, 'approved')))
    .returning(affectedUserColumns);
  await tx.delete(logins).where(inArray(logins.accountId, ids));
  for (const vet of vets) await mail.queue(tx, suspensionEmail(vet, reason));
  return vets;
}

/** Reinstates those of `ids` who are suspended. */
export async function reinstateVets(
  tx: Db,
  { mail, settings }: Platform,
  ids: number[],
): Promise<AffectedUser[]> {
  const vets = await tx
    .update(accounts)
    .set({ status: 'approved', suspensionReason: null, revision: nextRevisionSql })
    .where(and(inArray(accounts.id, ids), eq(accounts.status, 'suspended')))
    .returning(affectedUserColumns);
  for (const vet of vets) await mail.queue(tx, reinstatementEmail(vet, settings));
  return vets;
}
