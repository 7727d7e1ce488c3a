import type { MemberField } from '@vetportal/contract/imports';
import {
  emailHeadings,
  lastNameHeadings,
  matchHeadings,
  matchNumberHeadings,
  nameHeadings,
  registrationHeadings,
} from '../sheet/headings';
import type { TableDefinition } from '../sheet/table';

const workplace = '(?:clinic|hospital|college|university|office|work|practice|business)';

const licence = '(?:prc|vci|reg[dn]?|registration|lic|licen[cs]e|card){0,3}';
const expiry =
  '(?:exp(?:iry|iration|ires)?|valid(?:ity)?(?:until|till|upto|to|thru|through)|validity)';

const phoneHeadings = [
  matchNumberHeadings('(?:contact)?(?:mob|mobile|cell?|cp)(?:phone|whatsapp)?'),
  matchNumberHeadings(
    '(?:alt|alternate|other)?(?:mob|mobile|cell?|whatsapp|contact|phone|ph|tel|telephone){1,2}2?',
  ),
];

export const memberTable: TableDefinition<MemberField> = {
  patterns: {
    full_name: nameHeadings,
    first_name: matchHeadings('(?:first|given|fore|f)names?', 'first'),
    middle_name: matchHeadings('(?:middle|m)(?:name|initial)', 'middle|mi'),
    last_name: lastNameHeadings,
    name_suffix: matchHeadings(
      '(?:name)?suffix',
      'nameext(?:ension)?',
      '(?:suffix|ext(?:ension)?)name',
    ),
    email: emailHeadings,
    country: matchHeadings('country(?:name|region|practice|residence)?'),
    phone_code: matchHeadings('(?:country|phone|dial(?:ling|ing)?|calling|isd)code', 'isd'),
    phone_number: phoneHeadings,
    other_phone: phoneHeadings,
    registration_number: registrationHeadings,
    // Not "Date of renewal", under which registers give the last one.
    licence_expires_on: matchHeadings(
      `(?:date)?${licence}${expiry}(?:date|on)?${licence}(?:no)?`,
      `${licence}(?:(?:next)?renewal(?:due)?(?:date|on)|nextrenewal|renewaldue|renewby)`,
    ),
    occupation: matchHeadings('occupation|profession|designation|sector|typepractice|practicetype'),
    dob: matchHeadings('dob|datebirth|birth(?:date|day)|born'),
    clinic_name: matchHeadings(
      `(?:name)?(?:${workplace}|organi[sz]ation|institution|employer|company){1,4}(?:name)?`,
      'workplace|placework|affiliation',
    ),
    clinic_address: matchHeadings(`(?:${workplace}|postal|mailing|street)?address(?:line)?`),
    clinic_city: matchHeadings(`${workplace}?(?:city|town|municipality){1,2}`),
    clinic_state: matchHeadings(`${workplace}?state(?:ut|province)?`),
    clinic_pincode: matchNumberHeadings(`${workplace}?(?:pin|zip|postal|post){1,2}(?:code)?`),
  },
  findMissingColumn({ full_name, first_name, email }) {
    if (email === undefined) return 'Email';
    return (full_name ?? first_name) === undefined ? 'Name' : undefined;
  },
};
