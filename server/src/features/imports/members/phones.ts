import { phoneCodes } from '@vetportal/contract/accounts';
import { countries, type Country } from '@vetportal/contract/countries';
import { isValidPhoneNumber } from 'libphonenumber-js/mobile';
import { quote, readDigits, validateCell, type Reading } from '../sheet/cells';
import { profileRules } from './profile-rules';

/** The numbers in a cell, in their order, without labels such as "(Res)". */
function splitNumbers(cell: string): string[] {
  return cell
    .slice(0, 200)
    .split(/[,;/|&\p{L}:]+|(?<=\d{10}) (?=[+\d]\d{9})|(?<=\d) (?=\+)/u)
    .map((part) => part.replace(/[^\d+]/g, ''))
    .filter((part) => /\d/.test(part));
}

/** A spreadsheet drops the plus sign, so twelve digits that start with a code count too. */
const codePatterns = countries.map((country) => {
  const code = phoneCodes[country].slice(1);
  return { country, pattern: new RegExp(`^(?:(?:\\+|00)${code}|${code}0?\\d{10}$)`) };
});

const findCodeCountry = (number: string) =>
  codePatterns.find(({ pattern }) => pattern.test(number))?.country;

/** The country whose code the cell's first number has. */
export function findPhoneCountry(cell: string): Country | undefined {
  const digits = readDigits(cell, 'mobile number');
  if ('value' in digits) return findCodeCountry(splitNumbers(digits.value)[0] ?? '');
  // A rounded number has lost its end, but still starts with its code.
  return /E\+11$/i.test(cell) ? findCodeCountry(`+${cell.replace(/\D/g, '')}`) : undefined;
}

/** The cell's first mobile number of `country`, as ten digits. */
export function readPhone(cell: string, country: Country): Reading {
  const digits = readDigits(cell, 'mobile number');
  if ('reason' in digits) return digits;
  const numbers = splitNumbers(digits.value);
  for (const number of numbers) {
    const reading = validateCell(profileRules[country].phone_number, number);
    if ('reason' in reading || !isValidPhoneNumber(phoneCodes[country] + reading.value)) continue;
    const note = `There are several phone numbers. ${reading.value} is used.`;
    return numbers.length > 1 ? { ...reading, note } : reading;
  }
  const codeCountry = findCodeCountry(numbers[0] ?? '') ?? country;
  return {
    reason:
      codeCountry === country
        ? `${quote(cell)} is not a mobile number in ${country}`
        : `The country is ${country}, but ${quote(cell)} has the phone code of ${codeCountry}`,
  };
}
