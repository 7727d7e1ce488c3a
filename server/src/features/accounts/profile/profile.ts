import { isDeepStrictEqual } from 'node:util';
import {
  getCountryFromPhoneCode,
  toIsoBirthDay,
  type ProfileForm,
} from '@vetportal/contract/accounts';
import { eq, sql } from 'drizzle-orm';
import type { Db } from '../../../platform/db/database';
import { requireRevision } from '../../../platform/db/revisions';
import { firstOrNotFound } from '../../../platform/errors';
import type { Caller } from '../../../platform/http/access';
import type { Platform } from '../../../platform/platform';
import { loadCurrentTerms } from '../../organisation';
import { assertNotSuspended } from '../login/suspension';
import { isNewMember } from '../new-members/new-members';
import { accounts, consents, profileChanges, type Account } from '../tables';
import { requireMobileNumber } from './phone-numbers';

function toProfileDetails(form: ProfileForm) {
  const country = getCountryFromPhoneCode(form.countryCode);
  return {
    name: form.full_name.replace(/\s+/g, ' '),
    registrationNumber: form.registration_number,
    country,
    phone: form.phone_number,
    state: country === 'India' ? form.clinic_state : 'NA',
    pinCode: form.clinic_pincode || '000000',
    occupation: form.occupation,
    dateOfBirth: form.dob ? toIsoBirthDay(form.dob) : null,
    clinicName: form.clinic_name,
    address: form.clinic_address,
    city: form.clinic_city,
  };
}

type ProfileDetails = ReturnType<typeof toProfileDetails>;

/** Saves a profile. For a new or rejected vet, this also requests approval. */
export async function saveProfile(
  tx: Db,
  { clock, files }: Platform,
  accountId: number,
  { form, card }: { form: ProfileForm; card?: string },
): Promise<void> {
  const now = clock.now();
  const isThisAccount = eq(accounts.id, accountId);
  const rows = await tx.select().from(accounts).where(isThisAccount).for('no key update');
  const account = firstOrNotFound(rows, 'account');
  // The login was checked before the card was uploaded, which can take minutes.
  await assertNotSuspended(tx, accountId);
  requireRevision(
    account.revision,
    form.revision,
    'Your profile has changed since you opened it. Check it, and save again.',
  );
  const details = toProfileDetails(form);
  async function updateAccount(values: Partial<Account>, requestChanged = false) {
    // An unchanged save must not raise the revision, or an admin's decision would get a conflict.
    if (!requestChanged && isDeepStrictEqual({ ...account, ...values }, account)) return;
    await tx
      .update(accounts)
      .set({ ...values, revision: account.revision + 1 })
      .where(isThisAccount);
  }

  if (account.status === 'admin') {
    await updateAccount({ name: details.name });
    return;
  }

  await requireMobileNumber(tx, account, details);
  const businessCard = card ?? (form.remove_business_card ? null : account.businessCard);
  if (account.status === 'approved') {
    const { immediate, request } = splitChanges(account, details);
    const activatedAt = isNewMember(account) ? now : account.activatedAt;
    await updateAccount(
      { ...immediate, businessCard, activatedAt },
      await storeChangeRequest(tx, accountId, request, now),
    );
  } else {
    const appliedAt = account.status === 'pending' ? account.appliedAt : now;
    await updateAccount({
      ...details,
      businessCard,
      status: 'pending',
      appliedAt,
      rejectionReason: null,
    });
  }
  if (account.businessCard && account.businessCard !== businessCard) {
    await files.release(tx, [account.businessCard]);
  }

  const { version } = await loadCurrentTerms(tx);
  await tx
    .insert(consents)
    .values({ accountId, termsVersion: version, givenAt: now })
    .onConflictDoNothing();
}

export async function saveAdminName(
  tx: Db,
  { audit }: Platform,
  admin: Caller,
  typedName: string,
): Promise<void> {
  const name = typedName.replace(/\s+/g, ' ');
  if (name === admin.name) return;
  await tx
    .update(accounts)
    .set({ name, revision: sql`${accounts.revision} + 1` })
    .where(eq(accounts.id, admin.id));
  await audit(tx, admin, 'Changed own name', admin.name ? `${admin.name} to ${name}` : name);
}

type ChangeRequest = Omit<typeof profileChanges.$inferSelect, 'accountId' | 'requestedAt'>;

/** Changes that affect certificates need an admin's confirmation. The rest apply immediately. */
export function splitChanges(
  account: Account,
  details: ProfileDetails,
): { immediate: Partial<ProfileDetails>; request: ChangeRequest | null } {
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
async function storeChangeRequest(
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
