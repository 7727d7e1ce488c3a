import type { Country } from '@vetportal/contract/countries';
import { and, eq, inArray } from 'drizzle-orm';
import type { Db } from '../../../platform/db/database';
import { firstOrNotFound } from '../../../platform/errors';
import type { Platform } from '../../../platform/platform';
import { approvalEmail, changeDecidedEmail, rejectionEmail } from '../emails';
import { getRequestedDetails } from '../profile/change-requests';
import { updateProfile, type ProfileContext } from '../profile/update-profile';
import { accounts, nextRevisionSql, profileChanges } from '../tables';

// Each decision queues its emails, and returns only the people it changed, for the caller to audit.
// A concurrent duplicate request therefore changes no one and sends no email.

export interface AffectedUser {
  id: number;
  email: string;
  name: string;
  country?: Country | null;
}

export const affectedUserColumns = {
  id: accounts.id,
  email: accounts.email,
  name: accounts.name,
  country: accounts.country,
};

/** Approves those of `ids` who are pending or rejected. */
export async function approveVets(
  tx: Db,
  { clock, mail, settings }: Platform,
  ids: number[],
): Promise<AffectedUser[]> {
  const vets = await tx
    .update(accounts)
    .set({
      status: 'approved',
      approvedAt: clock.now(),
      rejectionReason: null,
      revision: nextRevisionSql,
    })
    .where(and(inArray(accounts.id, ids), inArray(accounts.status, ['pending', 'rejected'])))
    .returning({ ...affectedUserColumns, destination: accounts.destination });
  for (const vet of vets) await mail.queue(tx, approvalEmail(vet, settings, vet.destination));
  return vets;
}

/** Rejects those of `ids` who are pending. They are shown the `reason`, if there is one. */
export async function rejectVets(
  tx: Db,
  { mail, settings }: Platform,
  ids: number[],
  reason = '',
): Promise<AffectedUser[]> {
  const vets = await tx
    .update(accounts)
    .set({ status: 'rejected', rejectionReason: reason, revision: nextRevisionSql })
    .where(and(inArray(accounts.id, ids), eq(accounts.status, 'pending')))
    .returning(affectedUserColumns);
  for (const vet of vets) await mail.queue(tx, rejectionEmail(vet, settings, reason));
  return vets;
}

/** Confirms or declines a vet's pending profile change. Throws a 404 if there is none. */
export async function decideProfileChange(
  tx: Db,
  context: ProfileContext,
  accountId: number,
  confirm: boolean,
): Promise<AffectedUser> {
  const isThisAccount = eq(accounts.id, accountId);
  // Locked in the same order as when the vet saves their profile.
  const rows = await tx.select().from(accounts).where(isThisAccount).for('no key update');
  const account = firstOrNotFound(rows, 'vet');
  const change = firstOrNotFound(
    await tx.delete(profileChanges).where(eq(profileChanges.accountId, accountId)).returning(),
    'profile change',
  );
  const details = confirm ? getRequestedDetails(account, change) : undefined;
  await updateProfile(tx, context, account, details ?? {});
  const vet = { id: accountId, email: account.email, name: (details ?? account).name };
  await context.mail.queue(tx, changeDecidedEmail(vet, context.settings, confirm));
  return vet;
}
