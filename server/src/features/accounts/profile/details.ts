import {
  getCountryFromPhoneCode,
  phoneCodes,
  toIsoBirthDay,
  type ProfileForm,
} from '@vetportal/contract/accounts';
import { dayjs } from '@vetportal/contract/dayjs';
import type { Account } from '../tables';

type ProfileFields = Omit<ProfileForm, 'remove_business_card' | 'revision'>;

/** What a profile outside India has, since its form asks for neither. */
export const addressPlaceholders = { state: 'NA', pinCode: '000000' };

/** The columns that a form's fields are stored in. A licence date that is left out stays. */
export function toProfileDetails(account: Account, form: ProfileFields) {
  const country = getCountryFromPhoneCode(form.countryCode);
  const isInIndia = country === 'India';
  return {
    name: form.full_name.replace(/\s+/g, ' '),
    registrationNumber: form.registration_number,
    licenceExpiresOn: (form.licence_expires_on ?? account.licenceExpiresOn) || null,
    country,
    phone: form.phone_number,
    state: isInIndia ? form.clinic_state : addressPlaceholders.state,
    pinCode: form.clinic_pincode || (isInIndia ? '' : addressPlaceholders.pinCode),
    occupation: form.occupation,
    dateOfBirth: form.dob ? toIsoBirthDay(form.dob) : null,
    clinicName: form.clinic_name,
    address: form.clinic_address,
    city: form.clinic_city,
  };
}

export type ProfileDetails = ReturnType<typeof toProfileDetails>;

/** The reverse of `toProfileDetails`. */
export function toProfileFields(account: Account) {
  return {
    full_name: account.name,
    occupation: account.occupation,
    countryCode: account.country ? phoneCodes[account.country] : '',
    phone_number: account.phone,
    registration_number: account.registrationNumber,
    licence_expires_on: account.licenceExpiresOn ?? '',
    dob: account.dateOfBirth ? dayjs.utc(account.dateOfBirth).format('DD/MM/YYYY') : '',
    clinic_name: account.clinicName,
    clinic_address: account.address,
    clinic_city: account.city,
    clinic_state: account.state,
    clinic_pincode: account.pinCode,
  };
}
