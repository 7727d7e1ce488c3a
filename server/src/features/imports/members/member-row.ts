import type { occupations } from '@vetportal/contract/accounts';
import type { Country } from '@vetportal/contract/countries';
import { memberFieldLabels, type MemberField } from '@vetportal/contract/imports';
import { validateLicenceDate } from '@vetportal/contract/licence-dates';
import { findIndianState, indianStates } from '@vetportal/contract/indian-states';
import { quote, readDigits, readEmail, validateCell, type Reading } from '../sheet/cells';
import type { DateColumn } from '../sheet/dates';
import { findPhoneCountry, readPhone } from './phones';
import { profileRules } from './profile-rules';

/** The columns of `accounts` that a sheet can fill. */
export interface Member {
  email: string;
  name: string;
  country: Country;
  phone: string;
  registrationNumber: string;
  licenceExpiresOn: string | null;
  occupation: string;
  dateOfBirth: string | null;
  clinicName: string;
  address: string;
  city: string;
  state: string;
  pinCode: string;
}

type Values = Record<MemberField, string>;

export interface RowContext {
  defaultCountry?: Country;
  birthDays: DateColumn;
  renewalDays: DateColumn;
  /** YYYY-MM-DD. */
  today: string;
}

/** A row is refused only for its name, address or country. Any other bad value is left blank. */
export function readMemberRow(
  values: Values,
  context: RowContext,
): { member: Member; notes: string[] } | { reason: string } {
  if (!values.email) return { reason: 'There is no e-mail address' };
  const email = readEmail(values.email);
  if ('reason' in email) return email;
  const name = readName(values);
  if ('reason' in name) return name;
  const found = readCountry(values, context.defaultCountry);
  if ('reason' in found) return found;

  const country = found.value;
  const rules = profileRules[country];
  const notes = email.note ? [email.note] : [];
  function readOptional(field: MemberField, read: (cell: string) => Reading): string {
    if (!values[field]) return '';
    const reading = read(values[field]);
    if ('reason' in reading) {
      notes.push(`${reading.reason}. ${memberFieldLabels[field]} is left blank.`);
      return '';
    }
    if (reading.note) notes.push(reading.note);
    return reading.value;
  }
  const readText = (field: 'clinic_name' | 'clinic_address' | 'clinic_city') =>
    readOptional(field, (cell) => validateCell(rules[field], cell));

  function readMobileNumber(): string {
    const read = (cell: string) => readPhone(addCode(cell, values), country);
    const isUsable = (cell: string) => cell && 'value' in read(cell);
    const prefersOther = isUsable(values.other_phone) && !isUsable(values.phone_number);
    return readOptional(
      prefersOther || !values.phone_number ? 'other_phone' : 'phone_number',
      read,
    );
  }

  const member = {
    email: email.value,
    name: name.value,
    country,
    phone: readMobileNumber(),
    registrationNumber: readOptional('registration_number', readRegistrationNumber),
    licenceExpiresOn:
      readOptional('licence_expires_on', (cell) => readRenewalDay(cell, context)) || null,
    occupation: readOptional('occupation', readOccupation),
    dateOfBirth: readOptional('dob', (cell) => readBirthDay(cell, context)) || null,
    clinicName: readText('clinic_name'),
    address: readText('clinic_address'),
    city: readText('clinic_city'),
    // Outside India a profile has these placeholders.
    state: country === 'India' ? readOptional('clinic_state', readState) : 'NA',
    pinCode: country === 'India' ? readOptional('clinic_pincode', readPinCode) : '000000',
  };
  return { member, notes };
}

/** Not "Dr" at the start of a name such as Drishti. */
const doctorPrefix =
  /^(?:(?:dra?|doc|doctor|prof)(?:[.,] ?| |(?=\())(?:\((?:dr|mrs?|ms|miss|smt)\.?\) ?)?)+/i;

/** "DR Rao" may be D. R. Rao, who would be left with only a surname. */
const dropTitle = (name: string) => (/^DR \S+$/.test(name) ? name : name.replace(doctorPrefix, ''));

const toWords = (name: string) =>
  ` ${name
    .toLowerCase()
    .replace(/[ ,.]+/g, ' ')
    .trim()} `;

function readName(values: Values): Reading {
  const { full_name, first_name, middle_name, last_name, name_suffix } = values;
  // Beside "Surname", a column headed "Name" may contain the first name alone.
  const isWhole = !first_name && (!last_name || toWords(full_name).includes(toWords(last_name)));
  const parts =
    isWhole || (full_name && first_name)
      ? [full_name]
      : [first_name || full_name, middle_name, last_name, name_suffix];
  const name = dropTitle(parts.filter(Boolean).join(' '));
  if (!name) return { reason: 'There is no name' };
  if (!/\p{L}/u.test(name) || name.includes('@')) return { reason: `${quote(name)} is not a name` };
  return validateCell(profileRules.India.full_name, name);
}

const countryNames: [Country, RegExp][] = [
  ['India', /^(?:(?:republicof)?india|indian|bharat|ind?)?(?:0*91)?$/],
  ['Philippines', /^(?:(?:republicof)?(?:the)?phill?ipp?ines?|pilipinas|ph|phl|phils?)?(?:0*63)?$/],
];

function findCountry(cell: string): Country | undefined {
  const letters = cell.toLowerCase().replace(/\.0+$|[^\p{L}\d]/gu, '');
  return letters ? countryNames.find(([, pattern]) => pattern.test(letters))?.[0] : undefined;
}

function readCountry(values: Values, defaultCountry?: Country): Reading<Country> {
  // A column headed "Country code" may contain "IN" as well as "+91".
  const cell = values.country || (/\d/.test(values.phone_code) ? '' : values.phone_code);
  const named = findCountry(cell);
  if (cell && !named) {
    return { reason: `The country ${quote(cell)} is neither India nor Philippines` };
  }
  const country =
    named ??
    findCountry(values.phone_code) ??
    findPhoneCountry(values.phone_number) ??
    findPhoneCountry(values.other_phone) ??
    defaultCountry;
  return country
    ? { value: country }
    : { reason: 'There is no country and no phone code. Choose a country for such rows' };
}

/** Puts the code from a column of its own before a number that has none. */
function addCode(phone: string, { phone_code }: Values): string {
  const code = /\d+/.exec(phone_code)?.[0];
  const isNational = /^0?\d{10}$/.test(phone.replace(/[ ()-]/g, ''));
  return code && isNational ? `+${Number(code)} ${phone}` : phone;
}

const month = '(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)';

/** How a spreadsheet shows a number such as 3/2019 once it has taken it for a date. */
const shownDate = new RegExp(
  String.raw`^(?:\d{4}-\d\d-\d\d|\d\d?[/-]\d\d?[/-]\d{4}|${month}-\d+|\d\d?-${month}(?:-\d+)?)$`,
  'i',
);

function readRegistrationNumber(cell: string): Reading {
  // "Applied for" or "0" would be printed on certificates, and the member would never be asked.
  if (!/[1-9]/.test(cell)) return { reason: `${quote(cell)} is not a registration number` };
  if (shownDate.test(cell)) {
    return { reason: `The spreadsheet has made the registration number a date, ${cell}` };
  }
  const digits = readDigits(cell.replace(/\p{Pd}/gu, '-'), 'registration number');
  if ('reason' in digits) return digits;
  return validateCell(profileRules.India.registration_number, digits.value);
}

function readRenewalDay(cell: string, { renewalDays, today }: RowContext): Reading {
  const day = renewalDays.read(cell);
  const reason = 'value' in day && validateLicenceDate(day.value, today);
  return reason ? { reason } : day;
}

const occupationWords: [(typeof occupations)[number], RegExp][] = [
  ['Student', /\b(?:student|intern)s?\b/i],
  ['Faculty Member', /\b(?:faculty|prof|professor|lecturer|academe|academia|academic)\b/i],
  ['Government Vet', /(?<!non.)\b(?:government|govt|gov|veterinary officer)\b/i],
  ['Private Practitioner', /^(?:private|pvt)\.?$|\bpracti(?:tioner|ce)\b/i],
];

function readOccupation(cell: string): Reading {
  const isOver = /\b(?:not?|non.?practi\w+|ex|former|retired|retd)\b/i.test(cell);
  const match = isOver ? undefined : occupationWords.find(([, words]) => words.test(cell));
  return match
    ? { value: match[0] }
    : { reason: `${quote(cell)} is not one of the portal's occupations` };
}

/** Excel gives a date that was typed without a year the current one. */
const minAge = 15;

function readBirthDay(cell: string, { birthDays, today }: RowContext): Reading {
  const day = birthDays.read(cell);
  const tooLate = String(Number(today.slice(0, 4)) - minAge + 1);
  if ('reason' in day || (day.value >= '1900' && day.value < tooLate)) return day;
  return { reason: `${quote(cell)} cannot be a date of birth` };
}

const toLetters = (name: string) => name.toLowerCase().replaceAll('&', 'and').replace(/[ .-]/g, '');

const statesByLetters = new Map<string, string>([
  ...indianStates.map((state) => [toLetters(state), state] as const),
  ...Object.entries({
    ap: 'Andhra Pradesh',
    hp: 'Himachal Pradesh',
    jandk: 'Jammu and Kashmir',
    mp: 'Madhya Pradesh',
    pondicherry: 'Puducherry',
    tn: 'Tamil Nadu',
    up: 'Uttar Pradesh',
    wb: 'West Bengal',
  }),
]);

function readState(cell: string): Reading {
  const state = findIndianState(cell) ?? statesByLetters.get(toLetters(cell));
  return state ? { value: state } : { reason: `${quote(cell)} is not a state of India` };
}

function readPinCode(cell: string): Reading {
  const digits = readDigits(cell, 'pin code');
  return 'reason' in digits
    ? digits
    : validateCell(profileRules.India.clinic_pincode, digits.value);
}
