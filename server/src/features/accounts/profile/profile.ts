import { isDeepStrictEqual } from 'node:util';
import { countryOfCode, isoDay, type ProfileForm } from '@vetportal/contract/accounts';
import { eq } from 'drizzle-orm';
import type { Db } from '../../../platform/db/database';
import { requireRevision } from '../../../platform/db/revisions';
import { found } from '../../../platform/errors';
import type { Platform } from '../../../platform/platform';
import { currentTerms } from '../../organisation';
import { accounts, consents, profileChanges, type Account } from '../tables';

function detailsIn(form: ProfileForm) {
  const country = countryOfCode(form.countryCode);
  return {
    name: form.full_name.replace(/\s+/g, ' '),
    registrationNumber: form.registration_number,
    country,
    phone: form.phone_number,
    state: country === 'India' ? form.clinic_state : 'NA',
    pinCode: form.clinic_pincode || '000000',
    occupation: form.occupation,
    dateOfBirth: form.dob ? isoDay(form.dob) : null,
    clinicName: form.clinic_name,
    address: form.clinic_address,
    city: form.clinic_city,
  };
}

type Details = ReturnType<typeof detailsIn>;

/** Saves a profile. For a new or rejected vet, this also requests approval. */
export async function saveProfile(
  tx: Db,
  { clock, files }: Platform,
  accountId: number,
  { form, card }: { form: ProfileForm; card?: string },
): Promise<void> {
  const now = clock.now();
  const thisAccount = eq(accounts.id, accountId);
  const rows = await tx.select().from(accounts).where(thisAccount).for('no key update');
  const account = found(rows, 'account');
  requireRevision(
    account.revision,
    form.revision,
    'Your profile has changed since you opened it. Check it, and save again.',
  );
  const details = detailsIn(form);
  async function change(values: Partial<Account>, requestChanged = false) {
    // An unchanged save must not raise the revision, or an admin's decision would get a conflict.
    if (!requestChanged && isDeepStrictEqual({ ...account, ...values }, account)) return;
    await tx
      .update(accounts)
      .set({ ...values, revision: account.revision + 1 })
      .where(thisAccount);
  }

  if (account.standing === 'admin') {
    await change({ name: details.name });
    return;
  }

  const businessCard = card ?? (form.remove_business_card ? null : account.businessCard);
  if (account.standing === 'approved') {
    const { immediate, request } = splitChanges(account, details);
    await change({ ...immediate, businessCard }, await storeRequest(tx, accountId, request, now));
  } else {
    const appliedAt = account.standing === 'pending' ? account.appliedAt : now;
    await change({
      ...details,
      businessCard,
      standing: 'pending',
      appliedAt,
      rejectionReason: null,
    });
  }
  if (account.businessCard && account.businessCard !== businessCard) {
    await files.release(tx, [account.businessCard]);
  }

  const { version } = await currentTerms(tx);
  await tx
    .insert(consents)
    .values({ accountId, termsVersion: version, givenAt: now })
    .onConflictDoNothing();
}

type ChangeRequest = Omit<typeof profileChanges.$inferSelect, 'accountId' | 'requestedAt'>;

/** Changes that affect certificates need an admin's confirmation. The rest apply immediately. */
export function splitChanges(
  account: Account,
  details: Details,
): { immediate: Partial<Details>; request: ChangeRequest | null } {
  const { name, registrationNumber, country, occupation, dateOfBirth, ...contact } = details;
  const request = { name, registrationNumber, country, ...contact };
  // A phone number and a workplace belong to a country, so they wait with a change of country.
  if (country !== account.country) return { immediate: { occupation, dateOfBirth }, request };

  const needsAdmin = name !== account.name || registrationNumber !== account.registrationNumber;
  return {
    immediate: { occupation, dateOfBirth, ...contact },
    request: needsAdmin ? request : null,
  };
}

/** Replaces the vet's pending request, or withdraws it. Returns whether that changed anything. */
async function storeRequest(
  tx: Db,
  accountId: number,
  request: ChangeRequest | null,
  now: Date,
): Promise<boolean> {
  const thisRequest = eq(profileChanges.accountId, accountId);
  const [waiting] = await tx.select().from(profileChanges).where(thisRequest);
  if (!request) {
    if (waiting) await tx.delete(profileChanges).where(thisRequest);
    return Boolean(waiting);
  }
  if (isDeepStrictEqual({ ...waiting, ...request }, waiting)) return false;
  const row = { ...request, requestedAt: now };
  await tx
    .insert(profileChanges)
    .values({ accountId, ...row })
    .onConflictDoUpdate({ target: profileChanges.accountId, set: row });
  return true;
}
