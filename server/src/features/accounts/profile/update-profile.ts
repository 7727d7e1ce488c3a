import { eq } from 'drizzle-orm';
import type { Db } from '../../../platform/db/database';
import { requireRevision } from '../../../platform/db/revisions';
import { firstOrNotFound } from '../../../platform/errors';
import type { Feature } from '../../../platform/feature';
import type { Platform } from '../../../platform/platform';
import { assertNotSuspended } from '../login/suspension';
import { accounts, type Account } from '../tables';

/** The platform, with the features that are told of a change to a profile. */
export type ProfileContext = Platform & { features: readonly Feature[] };

const licenceFields = ['registrationNumber', 'licenceExpiresOn', 'country'] as const;

/** Locks the caller's own account for an edit that began at `seenRevision`. */
export async function lockOwnProfile(
  tx: Db,
  accountId: number,
  seenRevision: number | null | undefined,
): Promise<Account> {
  const account = firstOrNotFound(
    await tx.select().from(accounts).where(eq(accounts.id, accountId)).for('no key update'),
    'account',
  );
  // The login was checked before any card was uploaded, which can take minutes.
  await assertNotSuspended(tx, accountId);
  requireRevision(
    account.revision,
    seenRevision,
    'Your profile has changed since you opened it. Check it, and save again.',
  );
  return account;
}

/** Every edit of a locked account's details goes through here, so that no feature misses one. */
export async function updateProfile(
  tx: Db,
  context: ProfileContext,
  account: Account,
  values: Partial<Account>,
): Promise<void> {
  await tx
    .update(accounts)
    .set({ ...values, revision: account.revision + 1 })
    .where(eq(accounts.id, account.id));
  const updated = { ...account, ...values };
  if (licenceFields.every((field) => updated[field] === account[field])) return;
  for (const feature of context.features)
    await feature.onLicenceChanged?.(tx, context, [account.id]);
}
