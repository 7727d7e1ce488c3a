import {
  getCountryFromPhoneCode,
  phoneCodes,
  type Profile,
  type ProfileForm,
  type saveProfile,
} from '@vetportal/contract/accounts';
import type { Input } from '@vetportal/contract/call';
import type { Country } from '@vetportal/contract/countries';
import { describeFile, type Description } from '@vetportal/shared-ui/form';
import { formatDay } from '@vetportal/shared-ui/format';

export interface ProfileValues extends ProfileForm {
  business_card_url: File | null;
}

export function createEmptyProfile(country: Country): ProfileValues {
  return {
    full_name: '',
    occupation: '',
    countryCode: phoneCodes[country],
    phone_number: '',
    registration_number: '',
    dob: '',
    clinic_name: '',
    clinic_address: '',
    clinic_city: '',
    clinic_state: '',
    clinic_pincode: '',
    business_card_url: null,
    remove_business_card: false,
  };
}

/** Includes any change that awaits an admin, so that saving another field does not withdraw it. */
export function toProfileValues(profile: Profile): ProfileValues {
  const merged = { ...profile, ...profile.requested_change };
  const country = merged.country ?? 'India';
  const { full_name, occupation, phone_number, registration_number, dob } = merged;
  const { clinic_name, clinic_address, clinic_city, clinic_state, clinic_pincode } = merged;
  return {
    ...createEmptyProfile(country),
    ...{ full_name, occupation, phone_number, registration_number, dob },
    ...{ clinic_name, clinic_address, clinic_city },
    licence_expires_on: profile.licence_expires_on,
    ...(country === 'India' && { clinic_state, clinic_pincode }),
  };
}

/**
 * The fields of an approved vet's change request. All but the first three need confirming only when
 * the country changes.
 */
const requestLabels = {
  full_name: 'Name',
  registration_number: 'Registration number',
  country: 'Country',
  phone_number: 'Phone number',
  clinic_name: 'Clinic name',
  clinic_address: 'Address',
  clinic_city: 'City',
  clinic_state: 'State',
  clinic_pincode: 'Pin code',
};
const requestFields = Object.keys(requestLabels) as (keyof typeof requestLabels)[];

/** Describes each change that awaits an admin. */
export function listRequestedChanges(profile: Profile): string[] {
  const requested = profile.requested_change;
  if (!requested) return [];
  // Outside India the form has no state or pin code, and sends placeholders.
  const placeholders = requested.country === 'India' ? [] : ['NA', '000000'];
  return requestFields
    .filter(
      (field) => requested[field] !== profile[field] && !placeholders.includes(requested[field]),
    )
    .map(
      (field) =>
        `${requestLabels[field]}: from ${profile[field] || 'none'} to ${requested[field] || 'none'}`,
    );
}

export function describeProfile(profile: Profile): Description {
  const unapprovedLabel = profile.rejection ? 'Not approved' : 'Awaiting approval';
  return {
    Registration: profile.registration_status === 'registered' ? 'Approved' : unapprovedLabel,
    'Your requested change': listRequestedChanges(profile).join('; ') || 'decided or withdrawn',
    ...Object.fromEntries(requestFields.map((field) => [requestLabels[field], profile[field]])),
    Occupation: profile.occupation,
    'Date of birth': profile.dob,
    'Renewal date': profile.licence_expires_on && formatDay(profile.licence_expires_on),
    'Business card': describeFile(profile.sas_business_card_path),
  };
}

export function toSaveProfileInput(
  form: ProfileForm,
  card: File | null,
): Input<typeof saveProfile> {
  const outsideIndia = getCountryFromPhoneCode(form.countryCode) !== 'India';
  return {
    body: { ...form, ...(outsideIndia && { clinic_state: 'NA', clinic_pincode: '000000' }) },
    files: { business_card_url: card },
  };
}
