import { object, string, type InferType } from 'yup';
import { countries } from '../../host/countries';
import { defineCall } from '../../http/call';
import { downloadLinkResponse, flag, id, listOf, numeric, text } from '../../http/fields';
import { pageNumberSchema, pageQuery, pageSchema, searchSchema } from '../../http/lists';
import { spreadsheetType } from '../../http/spreadsheet';
import { activityKinds } from '../certificates/certificates';
import { evaluationSummary } from '../evaluations/evaluations';
import { reportFilters } from './filters';

/** The most vets that the PDF lists. The spreadsheet has no such limit. */
export const maxPrintedRoster = 20_000;

const activityKind = () => string().oneOf(activityKinds).required();

const completionFilters = reportFilters.shape({ kind: activityKind(), activity_id: id() });

/** What a completion report covers. The country is the one that each certificate was earned in. */
export type CompletionFilters = InferType<typeof completionFilters>;

const activity = object({
  kind: activityKind(),
  activity_id: numeric(),
  title: text(),
  credit: numeric().nullable(),
  accreditation_number: text(),
  deleted: flag(),
});

const listedActivity = activity.shape({
  /** When a course was first published, or a webinar began. */
  date: text(),
});

/** A course or webinar that there is a completion report of. */
export type ListedActivity = InferType<typeof listedActivity>;

const completionSummary = object({
  programme: activity
    .shape({
      /** Null for a course. */
      held: object({ starts_at: text(), ends_at: text() }).nullable().defined(),
      speakers: listOf(object({ name: text(), qualification: text(), profile: text() })),
    })
    .defined(),
  provider: text(),
  /** The countries that the report covers. */
  countries: listOf(
    object({
      country: string().oneOf(countries).defined(),
      provider_accreditation_number: text(),
      head_count: numeric(),
    }),
  ),
  /** The roster, and `deleted_vets`. */
  head_count: numeric(),
  /** Those whose certificate was valid when they were deleted. */
  deleted_vets: numeric(),
  /** Certificates that are earned but not yet issued. They are in no other figure. */
  waiting: numeric(),
  first_completed_on: text().nullable(),
  last_completed_on: text().nullable(),
  /** Of all countries. A course's covers the period's whole months, and a webinar's any time. */
  evaluation: evaluationSummary.defined(),
});

/** All of a completion report but its roster. */
export type CompletionSummary = InferType<typeof completionSummary>;

const rosterEntry = object({
  serial_number: text(),
  /** Null, with no licence, for a vet who has moved to a country that is not the admin's. */
  vet_id: numeric().nullable(),
  full_name: text(),
  registration_number: text(),
  licence_expires_on: text().nullable(),
  country: text(),
  complete_date: text(),
  credit: numeric().nullable(),
  /** In place of `credit`, if the vet has it from the webinar or another course made from it. */
  withheld_credit: numeric().nullable(),
  accreditation_number: text(),
});

/** One valid certificate. */
export type RosterEntry = InferType<typeof rosterEntry>;

export const listReportActivities = defineCall({
  method: 'GET',
  path: '/api/reports/activities/',
  kind: 'query',
  audience: 'admin',
  permission: 'vets.manage',
  summary: 'List the courses and webinars that have a completion report, deleted ones included',
  query: pageQuery.shape({ search: searchSchema() }),
  response: pageSchema(listedActivity),
});

export const completionReport = defineCall({
  method: 'GET',
  path: '/api/reports/completion/',
  kind: 'query',
  audience: 'admin',
  permission: 'vets.manage',
  summary: 'Give the completion report of a course or webinar, with a page of its roster',
  query: completionFilters.shape({ page: pageNumberSchema().default(1) }),
  response: pageSchema(rosterEntry).shape({ summary: completionSummary.defined() }),
});

export const completionReportSpreadsheet = defineCall({
  method: 'GET',
  path: '/api/reports/completion_spreadsheet/',
  kind: 'query',
  audience: 'admin',
  permission: 'vets.manage',
  summary: 'Download a completion report as a workbook',
  query: completionFilters,
  download: spreadsheetType,
});

export const completionReportPdf = defineCall({
  method: 'GET',
  path: '/api/reports/completion_pdf/',
  kind: 'query',
  audience: 'admin',
  permission: 'vets.manage',
  summary: 'Download a completion report as a PDF',
  query: completionFilters,
  download: 'application/pdf',
});

export const createCompletionReportLink = defineCall({
  method: 'GET',
  path: '/api/reports/completion_link/',
  kind: 'query',
  audience: 'admin',
  permission: 'vets.manage',
  summary: 'Give a signed address of a completion report, which lasts ten minutes',
  query: completionFilters.shape({
    format: string()
      .oneOf(['pdf', 'xlsx'] as const)
      .default('pdf'),
  }),
  response: downloadLinkResponse,
});
