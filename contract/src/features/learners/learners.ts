import { array, number, object, string, type InferType } from 'yup';
import { defineCall } from '../../http/call';
import { downloadLinkResponse, flag, id, listOf, numeric, text } from '../../http/fields';
import { choiceListSchema, pageQuery, pageSchema, searchSchema } from '../../http/lists';
import { spreadsheetType } from '../../http/spreadsheet';
import { countries } from '../../host/countries';
import { certificateStatuses } from '../certificates/certificates';
import {
  certificateWaitLabels,
  certificateWaitsSchema,
  type CertificateWait,
} from '../certificates/waits';
import { attemptsResponse } from '../courses/quiz-attempts';

export const learnerStatuses = [
  'unfinished',
  'finished',
  'out_of_attempts',
  'certificate_waiting',
] as const;

export type LearnerStatus = (typeof learnerStatuses)[number];

export const learnerStatusLabels: Record<LearnerStatus, string> = {
  unfinished: 'Not finished',
  finished: 'Finished',
  out_of_attempts: 'Out of attempts',
  certificate_waiting: 'Certificate waiting',
};

export const maxIdleDays = 365;

export const learnerFilters = object({
  course_id: id(),
  /** Covers the name, e-mail and registration number. */
  search: searchSchema(),
  /** One of them is enough. */
  status: choiceListSchema(learnerStatuses),
  country: choiceListSchema(countries),
  /** Only those who have not finished, and have done nothing for so many whole days (UTC). */
  idle_days: number()
    .transform((value: number, input: unknown) =>
      input === '' || input === null ? undefined : value,
    )
    .integer()
    .min(1)
    .max(maxIdleDays),
});

export type LearnerFilters = InferType<typeof learnerFilters>;

const quizResult = attemptsResponse.shape({
  lesson_id: numeric(),
  name: text(),
  /** That of the best attempt. Null before the first. */
  grade: numeric().nullable(),
  passed: flag(),
});

export type LearnerQuizResult = InferType<typeof quizResult>;

/** One vet's progress in one course. Days are YYYY-MM-DD, in the vet's country. */
export const enrolmentProgress = object({
  percentage: numeric(),
  enrolled_on: text(),
  last_active_on: text(),
  finished_on: text().nullable(),
  quizzes: listOf(quizResult),
  certificate_status: string().oneOf(certificateStatuses).nullable().defined(),
  /** Null unless the certificate has been earned and not yet issued. */
  certificate_waits_for: certificateWaitsSchema().nullable(),
  reminded_on: text().nullable(),
  reminder_waiting: flag(),
});

export type EnrolmentProgress = InferType<typeof enrolmentProgress>;

/** "Waits for: evaluation, registration number". */
export function describeCertificateWaits(waits: readonly CertificateWait[]): string {
  if (waits.length === 0) return 'About to be issued';
  return `Waits for: ${waits.map((wait) => certificateWaitLabels[wait].toLowerCase()).join(', ')}`;
}

export const learnerDetails = object({
  user_id: numeric(),
  full_name: text(),
  email: text(),
  registration_number: text(),
  country: text(),
  suspended: flag(),
});

const learner = learnerDetails.concat(enrolmentProgress);

/** A vet who is enrolled in a course. */
export type Learner = InferType<typeof learner>;

const learnersCourse = object({
  course_id: numeric(),
  course_title: text(),
  countries: array(string().oneOf(countries).defined()).defined(),
  /** These two count the caller's countries, whatever the filters. */
  enrolled: numeric(),
  finished: numeric(),
  /** `idle_days` is null while it is off. */
  automatic_reminder: object({ idle_days: numeric().nullable(), revision: numeric() }).defined(),
});

export type LearnersCourse = InferType<typeof learnersCourse>;

const adminCall = { kind: 'query', audience: 'admin', permission: 'vets.manage' } as const;

export const listLearners = defineCall({
  ...adminCall,
  method: 'POST',
  path: '/api/courses/admin/learners/',
  summary: "List a course's learners with their progress and grades, latest activity first",
  query: pageQuery,
  body: learnerFilters,
  response: pageSchema(learner).shape({ course: learnersCourse.defined() }),
});

export const learnersSpreadsheet = defineCall({
  ...adminCall,
  method: 'GET',
  path: '/api/courses/admin/learners/spreadsheet/',
  summary: "Download a course's learners as a workbook",
  query: learnerFilters,
  download: spreadsheetType,
});

export const createLearnersLink = defineCall({
  ...adminCall,
  method: 'GET',
  path: '/api/courses/admin/learners/spreadsheet_link/',
  summary: "Give a signed address of the workbook of a course's learners, which lasts ten minutes",
  query: learnerFilters,
  response: downloadLinkResponse,
});
