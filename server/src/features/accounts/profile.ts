import { countryOfCode, isoDay, type ProfileForm } from '@vetportal/contract/accounts';
import { eq } from 'drizzle-orm';
import type { Db } from '../../platform/db/database';
import { found } from '../../platform/errors';
import type { Platform } from '../../platform/platform';
import { currentTerms } from '../organisation';
import { accounts, consents, profileChanges, type Account } from './tables';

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

/** Saves a profile. A new or a rejected vet thereby asks for approval. */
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
  const details = detailsIn(form);
  const change = (values: Partial<Account>) => tx.update(accounts).set(values).where(thisAccount);

  if (account.standing === 'admin') {
    await change({ name: details.name });
    return;
  }

  const businessCard = card ?? (form.remove_business_card ? null : account.businessCard);
  if (account.standing === 'approved') {
    await change({ ...(await holdForAdmin(tx, account, details, now)), businessCard });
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

/** Sets aside what certificates rest on, for an admin to confirm. Returns what applies at once. */
async function holdForAdmin(
  tx: Db,
  account: Account,
  details: Details,
  now: Date,
): Promise<Partial<Details>> {
  const { name, registrationNumber, country, phone, state, pinCode, ...free } = details;
  const moves = country !== account.country;

  if (moves || name !== account.name || registrationNumber !== account.registrationNumber) {
    const request = { name, registrationNumber, country, phone, state, pinCode, requestedAt: now };
    await tx
      .insert(profileChanges)
      .values({ accountId: account.id, ...request })
      .onConflictDoUpdate({ target: profileChanges.accountId, set: request });
  } else {
    await tx.delete(profileChanges).where(eq(profileChanges.accountId, account.id));
  }
  return moves ? free : { ...free, phone, state, pinCode };
}
