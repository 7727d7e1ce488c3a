import { and, eq, inArray, sql } from 'drizzle-orm';
import type { Db } from '../../../platform/db/database';
import type { Platform } from '../../../platform/platform';
import { accounts, logins } from '../tables';
import { affectedUserColumns, type AffectedUser } from './decisions';
import { reinstatementEmail, suspensionEmail } from './emails';

async function changeSuspension(tx: Db, ids: number[], reason: string | null) {
  const [from, to] =
    reason === null ? (['suspended', 'approved'] as const) : (['approved', 'suspended'] as const);
  return tx
    .update(accounts)
    .set({ status: to, suspensionReason: reason, revision: sql`${accounts.revision} + 1` })
    .where(and(inArray(accounts.id, ids), eq(accounts.status, from)))
    .returning(affectedUserColumns);
}

/** Suspends those of `ids` who are approved, and ends their logins. They are told the `reason`. */
export async function suspendVets(
  tx: Db,
  { mail }: Platform,
  ids: number[],
  reason: string,
): Promise<AffectedUser[]> {
  const vets = await changeSuspension(tx, ids, reason);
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
  const vets = await changeSuspension(tx, ids, null);
  for (const vet of vets) await mail.queue(tx, reinstatementEmail(vet, settings));
  return vets;
}
