import { object, string, type InferType } from 'yup';
import { defineCall } from '../../http/call';
import { downloadLinkResponse, listOf, numeric, text } from '../../http/fields';
import { pageNumberSchema, pageSchema, searchSchema } from '../../http/lists';
import { spreadsheetType } from '../../http/spreadsheet';
import { activityKinds } from '../certificates/certificates';
import { reportFilters } from './filters';

const creditFilters = reportFilters.shape({ search: searchSchema() });

/** What a credit report covers. The country is the one that each vet is in now. */
export type CreditFilters = InferType<typeof creditFilters>;

const vetCredits = object({
  vet_id: numeric(),
  full_name: text(),
  email: text(),
  country: text(),
  registration_number: text(),
  licence_expires_on: text().nullable(),
  /** The sum of `certificates`. */
  credit: numeric(),
  imported_credit: numeric(),
  /** The valid ones, oldest first. */
  certificates: listOf(
    object({
      serial_number: text(),
      kind: string().oneOf(activityKinds).defined(),
      title: text(),
      complete_date: text(),
      credit: numeric().nullable(),
      accreditation_number: text(),
    }),
  ),
});

/** A vet who has a valid certificate or imported credit in the period. */
export type VetCredits = InferType<typeof vetCredits>;

const creditTotals = object({
  /** The vets listed, and `deleted_vets`. */
  head_count: numeric(),
  /** Those who had a valid certificate of the period when they were deleted. */
  deleted_vets: numeric(),
  certificates: numeric(),
  credit: numeric(),
  imported_credit: numeric(),
});

/** Of all pages. Certificates and credit are those of the vets listed. */
export type CreditTotals = InferType<typeof creditTotals>;

export const creditReport = defineCall({
  method: 'GET',
  path: '/api/reports/credits/',
  kind: 'query',
  audience: 'admin',
  permission: 'vets.manage',
  summary: "Give each vet's credits in a period, by name: every vet, unless a page is asked for",
  query: creditFilters.shape({
    page: pageNumberSchema().transform((value: unknown, typed: unknown) =>
      typed === '' ? undefined : value,
    ),
  }),
  response: pageSchema(vetCredits).shape({ totals: creditTotals.defined() }),
});

export const creditReportSpreadsheet = defineCall({
  method: 'GET',
  path: '/api/reports/credits_spreadsheet/',
  kind: 'query',
  audience: 'admin',
  permission: 'vets.manage',
  summary: 'Download the credit report as a workbook',
  query: creditFilters,
  download: spreadsheetType,
});

export const createCreditReportLink = defineCall({
  method: 'GET',
  path: '/api/reports/credits_link/',
  kind: 'query',
  audience: 'admin',
  permission: 'vets.manage',
  summary: "Give a signed address of the credit report's workbook, which lasts ten minutes",
  query: creditFilters,
  response: downloadLinkResponse,
});
