import { boolean, object, string, type InferType } from 'yup';
import { defineCall } from '../../http/call';
import { countries, type Country } from '../../host/countries';
import { dayjs } from '../../http/dayjs';
import { isDay, parseDay, toIsoDay } from '../../http/days';
import {
  downloadLinkResponse,
  messageResponse,
  numeric,
  optionalText,
  requiredText,
  text,
} from '../../http/fields';
import { findIndianState } from './indian-states';
import { maxLength } from '../../http/limits';
import { loginDetails } from './login-state';
import { printable } from '../../http/printable';
import { revision } from '../../http/revisions';

export const occupations = [
  'Government Vet',
  'Private Practitioner',
  'Student',
  'Faculty Member',
] as const;

export const phoneCodes = { India: '+91', Philippines: '+63' } as const;

/** A vet's country is derived from their phone code. */
export function getCountryFromPhoneCode(code: string): Country {
  return code === phoneCodes.Philippines ? 'Philippines' : 'India';
}

const birthDayFormat = 'DD/MM/YYYY';

/** Converts DD/MM/YYYY to YYYY-MM-DD. */
export const toIsoBirthDay = (input: string): string => toIsoDay(input, birthDayFormat);

const createStringTransform = (normalise: (input: string) => string) => (input: unknown) =>
  typeof input === 'string' ? normalise(input) : (input ?? '');

export const invalidPhoneMessage = 'Invalid mobile number';

/** The server also checks a new number against its country's numbering plan. */
const phoneNumber = string()
  .matches(/^\d{10}$/, { message: invalidPhoneMessage, excludeEmptyString: true })
  .when('countryCode', ([code], schema) => {
    const digits = phoneCodes[getCountryFromPhoneCode(String(code))].slice(1);
    const prefixPattern = new RegExp(`^(?:(?:\\+|00)?${digits})?0?(\\d{10})$`);
    // Copied from a phone's contacts, a number carries invisible direction marks.
    return schema.transform(
      createStringTransform((input) =>
        input.replace(/[\s().\p{Pd}\p{Cf}]/gu, '').replace(prefixPattern, '$1'),
      ),
    );
  });

const pinCode = string()
  .transform(createStringTransform((input) => input.replace(/\s/g, '')))
  .default('')
  .when('countryCode', ([code], schema) =>
    code === phoneCodes.India
      ? schema.matches(/^(\d{6})?$/, 'Invalid pin code')
      : schema.matches(/^\d{0,6}$/, 'Invalid pin code'),
  );

const state = optionalText('State', maxLength.city).when('countryCode', ([code], schema) =>
  code === phoneCodes.India
    ? schema
        .transform(createStringTransform((input) => findIndianState(input) ?? input))
        .test('state', 'Choose a state from the list', (name) => !name || !!findIndianState(name))
    : schema,
);

// A phone's number pad has no slash, so eight bare digits are accepted too.
const acceptedDayFormats = [birthDayFormat, 'D/M/YYYY', 'D/MM/YYYY', 'DD/M/YYYY', 'DDMMYYYY'];

const dateOfBirth = string()
  .transform(
    createStringTransform((input) => {
      const withSlashes = input.trim().replace(/[. -]/g, '/');
      return parseDay(withSlashes, ...acceptedDayFormats)?.format(birthDayFormat) ?? input.trim();
    }),
  )
  .test('date', (input, { createError }) => {
    if (!input) return true;
    const day = parseDay(input, birthDayFormat);
    if (!day || day.year() < 1900) {
      return createError({ message: 'Enter a valid date as DD/MM/YYYY' });
    }
    return (
      day.isBefore(dayjs.utc(), 'day') ||
      createError({ message: 'Date of birth must be before today' })
    );
  })
  .default('');

/** The rules of each detail in a profile, with none but the name and the phone code required. */
export const optionalProfileFields = {
  full_name: requiredText('Name', maxLength.personName).test(printable('Name')),
  occupation: optionalText('Occupation', maxLength.title).oneOf<string>(
    ['', ...occupations],
    `Occupation must be one of ${occupations.join(', ')}`,
  ),
  countryCode: string()
    .transform(createStringTransform((input) => input.trim().replace(/^(?=\d)/, '+')))
    .oneOf<string>(Object.values(phoneCodes), 'Country code must be +91 or +63')
    .required('Country code is required'),
  phone_number: phoneNumber,
  registration_number: optionalText('Registration number', maxLength.registrationNumber)
    .test(printable('Registration number'))
    .matches(
      /^[A-Za-z\d/. -]*$/,
      'Registration number can have only letters, digits, spaces, dots, / and -',
    ),
  /** The renewal date, as YYYY-MM-DD. Empty removes it, and if it is left out it stays. */
  licence_expires_on: optionalText('Renewal date', 10)
    .test('day', 'Enter a valid date', (day) => !day || isDay(day))
    .optional()
    .default(undefined),
  dob: dateOfBirth,
  clinic_name: optionalText('Clinic name', maxLength.clinicName),
  clinic_address: optionalText('Address', maxLength.address),
  clinic_city: optionalText('City', maxLength.city),
  clinic_state: state,
  clinic_pincode: pinCode,
};

const requireInIndia = (field: typeof state, message: string) =>
  field.when('countryCode', ([code], schema) =>
    code === phoneCodes.India ? schema.required(message) : schema,
  );

const profileForm = object({
  ...optionalProfileFields,
  occupation: optionalProfileFields.occupation.required('Occupation is required'),
  phone_number: phoneNumber.required('Phone no. is required'),
  clinic_name: optionalProfileFields.clinic_name.required('Clinic name is required'),
  clinic_address: optionalProfileFields.clinic_address.required('Address is required'),
  clinic_city: optionalProfileFields.clinic_city.required('City is required'),
  clinic_state: requireInIndia(state, 'State is required'),
  clinic_pincode: requireInIndia(pinCode, 'Clinic pincode is required'),
  remove_business_card: boolean().default(false),
  revision: revision(),
});

/** The request body of `saveProfile`. */
export type ProfileForm = InferType<typeof profileForm>;

const requestedChange = object({
  full_name: text(),
  registration_number: text(),
  country: string().oneOf(countries).defined(),
  phone_number: text(),
  clinic_name: text(),
  clinic_address: text(),
  clinic_city: text(),
  clinic_state: text(),
  clinic_pincode: text(),
});

const profile = loginDetails.shape({
  revision: numeric(),
  occupation: text(),
  countryCode: text(),
  phone_number: text(),
  registration_number: text(),
  /** YYYY-MM-DD, or empty. */
  licence_expires_on: text(),
  dob: text(),
  clinic_name: text(),
  clinic_address: text(),
  clinic_city: text(),
  clinic_state: text(),
  clinic_pincode: text(),
  sas_business_card_path: text().nullable(),
  /** Set while the vet's status is rejected. The reason may be empty. */
  rejection: object({ reason: text() }).nullable().defined(),
  /** An approved vet's profile change that is waiting for an admin's decision. */
  requested_change: requestedChange.nullable().defined(),
  consent: object({ terms_version: numeric(), given_at: text() }).nullable().defined(),
});

/** An account as its owner sees it. */
export type Profile = InferType<typeof profile>;

export const readProfile = defineCall({
  method: 'GET',
  path: '/api/usermanagement/profile/',
  kind: 'query',
  audience: 'signed-in',
  summary: "Give the caller's profile",
  response: profile,
});

export const saveProfile = defineCall({
  method: 'POST',
  path: '/api/usermanagement/user_details/',
  kind: 'mutation',
  audience: 'signed-in',
  summary: "Create or change the caller's profile, and record consent to the current terms",
  body: profileForm,
  files: { business_card_url: ['image'] },
  response: profile.shape({ profile: text() }),
});

export const downloadMyData = defineCall({
  method: 'GET',
  path: '/api/usermanagement/my_data/',
  kind: 'query',
  audience: 'signed-in',
  summary: 'Give all that the portal stores about the caller',
  download: 'application/json',
});

export const createMyDataLink = defineCall({
  method: 'GET',
  path: '/api/usermanagement/my_data_link/',
  kind: 'query',
  audience: 'signed-in',
  summary: "Give a signed address of the caller's data, which lasts ten minutes",
  response: downloadLinkResponse,
});

export const deleteMyAccount = defineCall({
  method: 'POST',
  path: '/api/usermanagement/delete_account/',
  kind: 'mutation',
  audience: 'signed-in',
  summary: "Erase the calling vet's account",
  body: object({ password: string().max(maxLength.password).required('Password is required') }),
  response: messageResponse,
});
