import { object, type InferType } from 'yup';
import { defineCall } from '../../http/call';
import { downloadLinkResponse, flag, id, listOf, numeric, text } from '../../http/fields';
import { choiceListSchema, searchSchema } from '../../http/lists';
import { spreadsheetType } from '../../http/spreadsheet';
import { listedCertificate } from '../certificates/certificates';
import { waitingCertificate } from '../certificates/waits';
import { recordPeriod } from '../cpd/cpd';
import { cpdTotals } from '../cpd/progress';
import { enrolmentProgress, learnerDetails } from './learners';

export const learningKinds = ['course', 'webinar', 'certificate', 'imported'] as const;

export type LearningKind = (typeof learningKinds)[number];

export const learningKindLabels: Record<LearningKind, string> = {
  course: 'Courses',
  webinar: 'Webinars',
  certificate: 'Certificates',
  imported: 'Imported credit',
};

const learningFilters = recordPeriod.shape({
  user_id: id(),
  /** Covers titles. */
  search: searchSchema(),
  /** The other lists come back empty. */
  kind: choiceListSchema(learningKinds),
});

export type LearningFilters = InferType<typeof learningFilters>;

const importedCredit = object({
  title: text(),
  provider: text(),
  date: text(),
  credit: numeric().nullable(),
});

const vetWebinar = object({
  webinar_id: numeric(),
  title: text(),
  date: text(),
  has_ended: flag(),
  attended: flag(),
  /** From the meeting's report, if there is one. */
  minutes: numeric().nullable(),
});

export type VetWebinar = InferType<typeof vetWebinar>;

export function describeAttendance({ attended, has_ended }: VetWebinar): string {
  if (attended) return 'Attended';
  return has_ended ? 'Did not attend' : 'Enrolled';
}

/** Self-declared activities are the vet's own, so neither they nor their totals are here. */
const vetLearning = object({
  vet: learnerDetails.defined(),
  /** For the period, whatever the other filters. */
  totals: cpdTotals
    .pick(['certificates', 'certified_credit', 'imported_activities', 'imported_credit'])
    .defined(),
  /** Those that the vet began before the period's end, and was last active in after its start. */
  courses: listOf(enrolmentProgress.shape({ course_id: numeric(), title: text() })),
  webinars: listOf(vetWebinar),
  certificates: listOf(listedCertificate),
  waiting_certificates: listOf(waitingCertificate),
  imported_credits: listOf(importedCredit),
});

/** What admins see of a vet's learning, newest first. Days are those of the vet's country. */
export type VetLearning = InferType<typeof vetLearning>;

const adminCall = {
  method: 'GET',
  kind: 'query',
  audience: 'admin',
  permission: 'vets.manage',
  query: learningFilters,
} as const;

export const readVetLearning = defineCall({
  ...adminCall,
  path: '/api/usermanagement/admin/learning/',
  summary: "Give a vet's courses, webinars, certificates and credit",
  response: vetLearning,
});

export const vetLearningSpreadsheet = defineCall({
  ...adminCall,
  path: '/api/usermanagement/admin/learning/spreadsheet/',
  summary: "Download a vet's learning as a workbook",
  download: spreadsheetType,
});

export const createVetLearningLink = defineCall({
  ...adminCall,
  path: '/api/usermanagement/admin/learning/spreadsheet_link/',
  summary: "Give a signed address of the workbook of a vet's learning, which lasts ten minutes",
  response: downloadLinkResponse,
});
