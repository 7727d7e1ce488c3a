import { isDeepStrictEqual } from 'node:util';
import { getCountryFromPhoneCode, toIsoBirthDay } from '@vetportal/contract/accounts';
import type { Validated } from '@vetportal/contract/call';
import type { correctVet } from '@vetportal/contract/management';
import { eq } from 'drizzle-orm';
import type { Db } from '../../../platform/db/database';
import { expectOne } from '../../../platform/db/rows';
import type { Caller } from '../../../platform/http/access';
import type { Platform } from '../../../platform/platform';
import { changeAccountEmail } from '../email-change/change-email';
import { requireMobileNumber } from '../profile/phone-numbers';
import { accounts, logins, profileChanges, type Account } from '../tables';
import { getRequestedDetails } from './decisions';
import { correctionEmail } from './emails';

const labels = {
  name: 'Name',
  email: 'Email',
  registrationNumber: 'Registration number',
  country: 'Country',
  phone: 'Phone number',
  occupation: 'Occupation',
  dateOfBirth: 'Date of birth',
  clinicName: 'Clinic name',
  address: 'Clinic address',
  city: 'City',
  state: 'State',
  pinCode: 'Pin code',
};

type Correction = Validated<typeof correctVet, 'body'>;

/** A phone number, state and pin code belong to a country, so a move does not keep them. */
function applyCorrection(account: Account, form: Correction) {
  const country = getCountryFromPhoneCode(form.countryCode);
  const kept = country === account.country ? account : { phone: '', state: '', pinCode: '' };
  const birthDay = form.dob ? toIsoBirthDay(form.dob) : null;
  return {
    name: form.full_name?.replace(/\s+/g, ' ') ?? account.name,
    email: form.email ?? account.email,
    registrationNumber: form.registration_number ?? account.registrationNumber,
    country,
    phone: form.phone_number ?? kept.phone,
    occupation: form.occupation ?? account.occupation,
    dateOfBirth: form.dob === undefined ? account.dateOfBirth : birthDay,
    clinicName: form.clinic_name ?? account.clinicName,
    address: form.clinic_address ?? account.address,
    city: form.clinic_city ?? account.city,
    state: form.clinic_state ?? kept.state,
    pinCode: form.clinic_pincode ?? kept.pinCode,
  };
}

/**
 * A pending request repeats the details that the vet left alone. Those follow the correction, or
 * confirming the request would undo it. A request with nothing left to change is removed.
 */
async function updateChangeRequest(tx: Db, before: Account, after: Account): Promise<void> {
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

const quote = (value: string | null) => (value ? `"${value}"` : 'none');

/**
 * Saves an admin's correction of a locked account, with the old values in the audit entry, and tells
 * the vet. Returns whether anything changed.
 */
export async function correctVetDetails(
  tx: Db,
  platform: Platform,
  caller: Caller,
  form: Correction,
): Promise<boolean> {
  const isThisAccount = eq(accounts.id, form.user_id);
  const account = expectOne(await tx.select().from(accounts).where(isThisAccount));
  const corrected = applyCorrection(account, form);
  const changes = (Object.keys(labels) as (keyof typeof labels)[])
    .filter((field) => corrected[field] !== account[field])
    .map(
      (field) => `${labels[field]}: from ${quote(account[field])} to ${quote(corrected[field])}`,
    );
  if (changes.length === 0) return false;

  if (corrected.phone) await requireMobileNumber(tx, account, corrected);
  const { email, ...details } = corrected;
  await tx
    .update(accounts)
    .set({ ...details, revision: account.revision + 1 })
    .where(isThisAccount);
  await updateChangeRequest(tx, account, { ...account, ...details });
  if (email !== account.email) {
    await changeAccountEmail(tx, platform, { accountId: account.id, email, actor: caller });
    await tx.delete(logins).where(eq(logins.accountId, account.id));
  }
  await platform.audit(tx, caller, 'Corrected vet', [email, ...changes].join('; '), account.id);
  await platform.mail.queue(tx, correctionEmail(corrected, platform.settings, changes));
  return true;
}
