import { boolean, object, string, type InferType } from 'yup';
import { defineCall } from '../../http/call';
import { isDay } from '../../http/days';
import { listedCertificate, requiredDay } from '../certificates/certificates';
import { countries } from '../../host/countries';
import { creditAmount } from '../certificates/credit';
import { waitingCertificate } from '../certificates/waits';
import {
  downloadLinkResponse,
  messageResponse,
  idParam,
  listOf,
  numeric,
  optionalId,
  optionalLine,
  optionalText,
  requiredText,
  text,
  typedNumber,
} from '../../http/fields';
import { maxLength } from '../../http/limits';
import { printable } from '../../http/printable';
import { revision } from '../../http/revisions';
import { cpdTotals, renewalStatus } from './progress';

export { getCreditTowardsTarget, type CpdTotals } from './progress';
import { spreadsheetType } from '../../http/spreadsheet';

export const outsideActivityKinds = [
  'Conference',
  'Workshop',
  'Course',
  'Webinar',
  'Reading',
  'Teaching',
  'Other',
] as const;

export const maxReflectionLength = 1000;
export const maxOutsideActivities = 500;
export const maxTargetNoteLength = 150;
const maxCycleMonths = 120;

const optionalDay = () =>
  optionalText('Date', 10).test('day', 'Enter a valid date', (day) => !day || isDay(day));

/** The first and last days, as YYYY-MM-DD. An empty value leaves that end open. */
export const recordPeriod = object({ from: optionalDay(), to: optionalDay() }).test(
  'order',
  ({ from, to }, { createError }) =>
    !from ||
    !to ||
    from <= to ||
    createError({ path: 'to', message: 'From date should be less than to date' }),
);

/** The date range of a CPD record. */
export type RecordPeriod = InferType<typeof recordPeriod>;

const outsideActivity = object({
  activity_id: numeric(),
  title: text(),
  provider: text(),
  kind: text(),
  date: text(),
  credit: numeric().nullable(),
  reflection: text(),
  evidence_name: text().nullable(),
  sas_evidence: text().nullable(),
});

/** A self-declared activity: CPD that a vet did elsewhere. */
export type OutsideActivity = InferType<typeof outsideActivity>;

const importedCredit = object({
  title: text(),
  provider: text(),
  date: text(),
  credit: numeric(),
});

/** CPD from before the portal, which an admin imported. The vet cannot change it. */
export type ImportedCredit = InferType<typeof importedCredit>;

/** `progress` is for the current cycle, whatever the period. */
const record = renewalStatus.shape({
  certificates: listOf(listedCertificate),
  /** Whatever the period. They count in no total until they are issued. */
  waiting_certificates: listOf(waitingCertificate),
  outside_activities: listOf(outsideActivity),
  imported_credits: listOf(importedCredit),
  totals: cpdTotals.defined(),
});

/** A vet's continuing professional development within one period, newest first. */
export type CpdRecord = InferType<typeof record>;

export const cpdRecord = defineCall({
  method: 'GET',
  path: '/api/cpd/record/',
  kind: 'query',
  audience: 'vet',
  summary: 'Give the CPD record of a period',
  query: recordPeriod,
  response: record,
});

export const cpdRecordPdf = defineCall({
  method: 'GET',
  path: '/api/cpd/record_pdf/',
  kind: 'query',
  audience: 'vet',
  summary: 'Download the CPD record of a period: a summary, then the certificates',
  query: recordPeriod,
  download: 'application/pdf',
});

export const cpdRecordSpreadsheet = defineCall({
  method: 'GET',
  path: '/api/cpd/record_spreadsheet/',
  kind: 'query',
  audience: 'vet',
  summary: 'Download the CPD record of a period as a workbook',
  query: recordPeriod,
  download: spreadsheetType,
});

export const createCpdRecordLink = defineCall({
  method: 'GET',
  path: '/api/cpd/record_link/',
  kind: 'query',
  audience: 'vet',
  summary: 'Give a signed address of the CPD record of a period, which lasts ten minutes',
  query: recordPeriod.shape({
    format: string()
      .oneOf(['pdf', 'xlsx'] as const)
      .default('pdf'),
  }),
  response: downloadLinkResponse,
});

export const saveOutsideActivity = defineCall({
  method: 'POST',
  path: '/api/cpd/outside_activity/',
  kind: 'mutation',
  audience: 'vet',
  summary: 'Add a self-declared activity, or change the one with this id',
  body: object({
    activity_id: optionalId(),
    title: requiredText('Title', maxLength.title).test(printable('Title')),
    provider: optionalText('Provider', maxLength.title).test(printable('Provider')),
    kind: string()
      .required('Kind of activity is required')
      .oneOf(outsideActivityKinds, 'Choose a kind of activity'),
    date: requiredDay('Date'),
    credit: creditAmount('Credit'),
    // Form data encodes a line break as CRLF, which must count as one character.
    reflection: optionalText('Reflection', maxReflectionLength)
      .test(printable('Reflection'))
      .transform((value: unknown) =>
        typeof value === 'string' ? value.replaceAll('\r\n', '\n') : value,
      ),
    remove_evidence: boolean().default(false),
  }),
  files: { evidence: ['pdf', 'image'] },
  response: object({ activity_id: numeric() }),
});

export const deleteOutsideActivity = defineCall({
  method: 'DELETE',
  path: '/api/cpd/outside_activity/:id/',
  kind: 'mutation',
  audience: 'vet',
  summary: 'Delete a self-declared activity with its evidence',
  params: idParam,
  response: messageResponse,
});

const country = string().oneOf(countries).required();
const cycleMonthsMessage = `Enter a whole number of months, from 1 to ${maxCycleMonths}`;

const target = object({
  country,
  credit: numeric().nullable(),
  cycle_months: numeric().nullable(),
  cycle_start: text(),
  note: text(),
  revision: numeric(),
});

/** A country's target. Its numbers are null until an admin sets them. */
export type CpdTarget = InferType<typeof target>;

export const cpdTargets = defineCall({
  method: 'GET',
  path: '/api/cpd/admin/targets/',
  kind: 'query',
  audience: 'admin',
  permission: 'vets.manage',
  summary: 'Give the CPD target of each country',
  response: listOf(target),
});

export const setCpdTarget = defineCall({
  method: 'POST',
  path: '/api/cpd/admin/set_target/',
  kind: 'mutation',
  audience: 'admin',
  permission: 'vets.manage',
  summary: "Set a country's CPD target, or with no credit remove it",
  body: object({
    country,
    credit: creditAmount('Target'),
    cycle_months: typedNumber('Cycle')
      .integer(cycleMonthsMessage)
      .min(1, cycleMonthsMessage)
      .max(maxCycleMonths, cycleMonthsMessage)
      .nullable()
      .default(null)
      .when('credit', ([credit], months) =>
        credit ? months.required(cycleMonthsMessage) : months,
      ),
    cycle_start: optionalDay(),
    /** Shown to vets beside the target. */
    note: optionalLine('Note', maxTargetNoteLength).test(printable('Note')),
    revision: revision(),
  }),
  response: messageResponse,
});
