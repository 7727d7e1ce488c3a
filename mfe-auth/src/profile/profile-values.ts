import {
  countryOfCode,
  phoneCodes,
  type Profile,
  type ProfileForm,
  type saveProfile,
} from '@vetportal/contract/accounts';
import type { Input } from '@vetportal/contract/call';
import type { Country } from '@vetportal/contract/countries';

/** What the profile form holds. */
export interface ProfileValues extends ProfileForm {
  business_card_url: File | null;
}

export function blankProfile(country: Country): ProfileValues {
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

/** Shows a change that still awaits an admin, so that saving something else does not withdraw it. */
export function valuesOf(profile: Profile): ProfileValues {
  const shown = { ...profile, ...profile.requested_change };
  const country = shown.country ?? 'India';
  const { full_name, occupation, phone_number, registration_number, dob } = shown;
  const { clinic_name, clinic_address, clinic_city, clinic_state, clinic_pincode } = shown;
  return {
    ...blankProfile(country),
    ...{ full_name, occupation, phone_number, registration_number, dob },
    ...{ clinic_name, clinic_address, clinic_city },
    ...(country === 'India' && { clinic_state, clinic_pincode }),
  };
}

export function inputOf(form: ProfileForm, card: File | null): Input<typeof saveProfile> {
  const abroad = countryOfCode(form.countryCode) !== 'India';
  return {
    body: { ...form, ...(abroad && { clinic_state: 'NA', clinic_pincode: '000000' }) },
    files: { business_card_url: card },
  };
}
