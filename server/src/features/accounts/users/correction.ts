import { getCountryFromPhoneCode } from '@vetportal/contract/accounts';
import type { Validated } from '@vetportal/contract/call';
import type { correctVet } from '@vetportal/contract/management';
import { eq } from 'drizzle-orm';
import type { Db } from '../../../platform/db/database';
import { expectOne } from '../../../platform/db/rows';
import type { Caller } from '../../../platform/http/access';
import { changeAccountEmail } from '../email-change/change-email';
import { updateChangeRequest } from '../profile/change-requests';
import { addressPlaceholders, toProfileDetails, toProfileFields } from '../profile/details';
import { requireLicenceDate } from '../profile/licence-dates';
import { requireMobileNumber } from '../profile/phone-numbers';
import { updateProfile, type ProfileContext } from '../profile/update-profile';
import { accounts, logins, type Account } from '../tables';
import { correctionEmail } from './emails';

const labels = {
  name: 'Name',
  email: 'Email',
  registrationNumber: 'Registration number',
  licenceExpiresOn: 'Renewal date',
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
  const isMove = getCountryFromPhoneCode(form.countryCode) !== account.country;
  const kept = toProfileFields(
    isMove ? { ...account, phone: '', state: '', pinCode: '' } : account,
  );
  const given = Object.entries<unknown>(form).filter(([, value]) => value !== undefined);
  return {
    ...toProfileDetails(account, { ...kept, ...Object.fromEntries(given) }),
    email: form.email ?? account.email,
  };
}

type Field = keyof typeof labels;

function describeValue(details: Pick<Account, Field>, field: Field): string {
  const value = details[field];
  const isPlaceholder =
    (field === 'state' || field === 'pinCode') &&
    details.country !== 'India' &&
    value === addressPlaceholders[field];
  return value && !isPlaceholder ? `"${value}"` : 'none';
}

/**
 * Saves an admin's correction of a locked account, with the old values in the audit entry, and tells
 * the vet. Returns whether anything changed.
 */
export async function correctVetDetails(
  tx: Db,
  context: ProfileContext,
  caller: Caller,
  form: Correction,
): Promise<boolean> {
  const account = expectOne(await tx.select().from(accounts).where(eq(accounts.id, form.user_id)));
  const corrected = applyCorrection(account, form);
  const changes = (Object.keys(labels) as Field[]).flatMap((field) => {
    const [before, after] = [describeValue(account, field), describeValue(corrected, field)];
    return before === after ? [] : `${labels[field]}: from ${before} to ${after}`;
  });
  if (changes.length === 0) return false;

  if (corrected.phone) await requireMobileNumber(tx, account, corrected);
  requireLicenceDate(account, corrected.licenceExpiresOn, context.clock.now());
  const { email, ...details } = corrected;
  await updateChangeRequest(tx, account, { ...account, ...details });
  if (email !== account.email) {
    await changeAccountEmail(tx, context, { accountId: account.id, email, actor: caller });
    await tx.delete(logins).where(eq(logins.accountId, account.id));
  }
  // After a change of address, so that any mail that this causes goes to the new one.
  await updateProfile(tx, context, account, details);
  await context.audit(tx, caller, 'Corrected vet', [email, ...changes].join('; '), account.id);
  await context.mail.queue(tx, correctionEmail(corrected, context.settings, changes));
  return true;
}
