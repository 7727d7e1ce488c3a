import { boolean, number, object, string, type InferType } from 'yup';
import { countries } from '../../host/countries';
import { defineCall } from '../../http/call';
import { isDay } from '../../http/days';
import { flag, id, listOf, messageResponse, numeric, optionalText, text } from '../../http/fields';
import { MB } from '../../http/limits';

// Importing members and their past credits from a sheet.

export const importFileLimit = {
  maxBytes: 16 * MB,
  tooLarge: 'A file to import can be at most 16 MB. Split it into smaller files.',
};

/** Below the headings, not counting blank ones. */
export const maxImportRows = 30_000;
export const maxListedProblems = 2000;
export const maxImportedCredits = 500;

/** What a column of a member sheet can contain, with the label that the preview gives it. */
export const memberFieldLabels = {
  full_name: 'Name',
  first_name: 'First name',
  middle_name: 'Middle name',
  last_name: 'Last name',
  name_suffix: 'Name suffix',
  email: 'Email',
  country: 'Country',
  phone_code: 'Phone code',
  phone_number: 'Mobile number',
  other_phone: 'Other phone number',
  registration_number: 'Registration number',
  licence_expires_on: 'Renewal date',
  occupation: 'Occupation',
  dob: 'Date of birth',
  clinic_name: 'Clinic name',
  clinic_address: 'Address',
  clinic_city: 'City',
  clinic_state: 'State',
  clinic_pincode: 'Pin code',
} as const;

export type MemberField = keyof typeof memberFieldLabels;

/** The same for a sheet of past credits. */
export const creditFieldLabels = {
  email: 'Email',
  registration_number: 'Registration number',
  full_name: 'Name, as a check',
  title: 'Activity',
  provider: 'Provider',
  date: 'Date',
  credit: 'Credit',
} as const;

export type CreditField = keyof typeof creditFieldLabels;

export const dateOrders = ['day_first', 'month_first'] as const;

/** How to read a date such as 03/04/2024. */
export type DateOrder = (typeof dateOrders)[number];

const optionalChoice = <Value extends string>(values: readonly Value[], message: string) =>
  string()
    .oneOf<Value | ''>(['', ...values], message)
    .default('');

const maxColumnIndex = 255;

const createImportBody = (labels: object) =>
  object({
    preview: boolean().default(false),
    /** The name of a workbook's sheet. If empty, the first that has the required headings. */
    sheet: optionalText('Sheet', 100),
    /** Corrections: each field's column, counted from 0, or null for none. */
    columns: object(
      Object.fromEntries(
        Object.keys(labels).map((field) => [
          field,
          number().integer().min(0).max(maxColumnIndex).nullable().optional(),
        ]),
      ),
    ).json(),
    /** If empty, it is worked out from the dates that can be read in only one way. */
    date_order: optionalChoice(dateOrders, 'The order of dates is day_first or month_first'),
  });

const importProblem = object({
  line: numeric(),
  message: text(),
  /** Whether the row is left out. Otherwise the message says what happens to one of its values. */
  skipped: flag(),
});

/** Something wrong on one line of a file, or in one row of a workbook. */
export type ImportProblem = InferType<typeof importProblem>;

const importResult = object({
  /** In a preview, how many would be. */
  created: numeric(),
  existing: numeric(),
  skipped: numeric(),
  /** In the order of their lines. If there are too many to list, skipped rows take precedence. */
  problems: listOf(importProblem),
  problem_count: numeric(),
  /** About the file as a whole. */
  warnings: listOf(text()),
  sheets: listOf(text()),
  sheet: text(),
  /** The sheet's columns, each with the field that it was read as, if any. */
  columns: listOf(object({ heading: text(), example: text(), field: text().nullable() })),
  /** Whether `date_order` makes a difference that the file does not settle. */
  has_ambiguous_dates: flag(),
  /** The first new rows, as they are stored. */
  first_rows: listOf(object({ line: numeric(), cells: listOf(text()) })),
  first_row_headings: listOf(text()),
});

/** What an import did, or in a preview what it would do. */
export type ImportResult = InferType<typeof importResult>;

const adminCall = { audience: 'admin', permission: 'vets.manage' } as const;

const importCall = {
  ...adminCall,
  method: 'POST',
  kind: 'mutation',
  repeatable: true,
  attachments: { file: importFileLimit },
  response: importResult,
} as const;

export const importVets = defineCall({
  ...importCall,
  path: '/api/usermanagement/admin/import_vets/',
  summary: 'Add the members in an Excel or CSV file as approved vets. A preview changes nothing',
  body: createImportBody(memberFieldLabels).shape({
    /** For the rows that have neither a country nor a phone code. */
    country: optionalChoice(countries, `Country must be ${countries.join(' or ')}`),
  }),
});

export const importCredits = defineCall({
  ...importCall,
  path: '/api/cpd/admin/import_credits/',
  summary: "Add the past credits in an Excel or CSV file to vets' records, unless it is a preview",
  body: createImportBody(creditFieldLabels).shape({
    /** YYYY-MM-DD, for the rows that have no date. */
    date: optionalText('Date', 10).test('day', 'Enter a valid date', (day) => !day || isDay(day)),
  }),
});

export const importKinds = ['members', 'credits'] as const;

export type ImportKind = (typeof importKinds)[number];

const listedImport = object({
  import_id: numeric(),
  kind: string().oneOf(importKinds).defined(),
  file_name: text(),
  /** The admin's address, or null if they have been removed. */
  imported_by: text().nullable(),
  started_at: text(),
  /** An import is `stopped` if the portal went down during it. */
  status: string()
    .oneOf(['running', 'finished', 'stopped'] as const)
    .defined(),
  total: numeric(),
  done: numeric(),
});

/** An import that has added something, with its progress in rows. */
export type ListedImport = InferType<typeof listedImport>;

export const listImports = defineCall({
  ...adminCall,
  method: 'GET',
  path: '/api/usermanagement/admin/imports/',
  kind: 'query',
  summary: 'List the latest 100 imports of members and credits, with their progress',
  response: listOf(listedImport),
});

export const undoCreditImport = defineCall({
  ...adminCall,
  method: 'POST',
  path: '/api/cpd/admin/undo_import/',
  kind: 'mutation',
  summary: 'Remove the past credits that one import added',
  body: object({ import_id: id() }),
  response: messageResponse,
});
