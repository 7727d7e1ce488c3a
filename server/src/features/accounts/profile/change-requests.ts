import { isDeepStrictEqual } from 'node:util';
import { eq } from 'drizzle-orm';
import type { Db } from '../../../platform/db/database';
import { profileChanges, type Account } from '../tables';

export type ChangeRequest = Omit<typeof profileChanges.$inferSelect, 'accountId' | 'requestedAt'>;

/** Every field that confirming a request writes to the profile. The screens must show them all. */
export function getRequestedDetails(account: Account, change: typeof profileChanges.$inferSelect) {
  const { name, registrationNumber, country, phone, state, pinCode } = change;
  return {
    ...{ name, registrationNumber, country, phone, state, pinCode },
    clinicName: change.clinicName ?? account.clinicName,
    address: change.address ?? account.address,
    city: change.city ?? account.city,
  };
}

/** Replaces the vet's pending request, or withdraws it. Returns whether that changed anything. */
export async function storeChangeRequest(
  tx: Db,
  accountId: number,
  request: ChangeRequest | null,
  now: Date,
): Promise<boolean> {
  const isThisRequest = eq(profileChanges.accountId, accountId);
  const [pendingRequest] = await tx.select().from(profileChanges).where(isThisRequest);
  if (!request) {
    if (pendingRequest) await tx.delete(profileChanges).where(isThisRequest);
    return Boolean(pendingRequest);
  }
  if (isDeepStrictEqual({ ...pendingRequest, ...request }, pendingRequest)) return false;
  const row = { ...request, requestedAt: now };
  await tx
    .insert(profileChanges)
    .values({ accountId, ...row })
    .onConflictDoUpdate({ target: profileChanges.accountId, set: row });
  return true;
}

/**
 * A pending request repeats the details that the vet left alone. Those follow a direct edit, or
 * confirming the request would undo it. A request with nothing left to change is removed.
 */
export async function updateChangeRequest(tx: Db, before: Account, after: Account): Promise<void> {
  const isThisRequest = eq(profileChanges.accountId, before.id);
  const [change] = await tx.select().from(profileChanges).where(isThisRequest);
  if (!change) return;
  const requested = getRequestedDetails(before, change);
  const leftAlone = (Object.keys(requested) as (keyof typeof requested)[])
    .filter((field) => requested[field] === before[field])
    .map((field) => [field, after[field]] as const);
  const updated = { ...requested, ...Object.fromEntries(leftAlone) };
  if (isDeepStrictEqual({ ...after, ...updated }, after)) {
    await tx.delete(profileChanges).where(isThisRequest);
  } else {
    await tx.update(profileChanges).set(updated).where(isThisRequest);
  }
}
