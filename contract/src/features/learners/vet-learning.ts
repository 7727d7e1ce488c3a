import { object, type InferType } from 'yup';
import { defineCall } from '../../http/call';
import { downloadLinkResponse, flag, id, listOf, numeric, text } from '../../http/fields';
import { choiceListSchema, searchSchema } from '../../http/lists';
import { spreadsheetType } from '../../http/spreadsheet';
import { listedCertificate } from '../certificates/certificates';
import { waitingCertificate } from '../certificates/waits';
import { cpdRecord, recordPeriod } from '../cpd/cpd';
import { enrolmentProgress, learnerDetails } from './learners';

export const learningKinds = ['course', 'webinar', 'certificate', 'imported', 'declared'] as const;

export type LearningKind = (typeof learningKinds)[number];

export const learningKindLabels: Record<LearningKind, string> = {
  course: 'Courses',
  webinar: 'Webinars',
  certificate: 'Certificates',
  imported: 'Imported credit',
  declared: 'Self-declared',
};

const learningFilters = recordPeriod.shape({
  user_id: id(),
  /** Covers titles. */
  search: searchSchema(),
  /** The other lists come back empty. */
  kind: choiceListSchema(learningKinds),
});

export type LearningFilters = InferType<typeof learningFilters>;

const outsideCredit = object({
  title: text(),
  provider: text(),
  date: text(),
  credit: numeric().nullable(),
});

export type OutsideCredit = InferType<typeof outsideCredit>;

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

/** `totals` are for the period, whatever the other filters. */
const vetLearning = cpdRecord.response.pick(['totals']).shape({
  vet: learnerDetails.defined(),
  /** Those that the vet began before the period's end, and was last active in after its start. */
  courses: listOf(enrolmentProgress.shape({ course_id: numeric(), title: text() })),
  webinars: listOf(vetWebinar),
  certificates: listOf(listedCertificate),
  waiting_certificates: listOf(waitingCertificate),
  imported_credits: listOf(outsideCredit),
  /** Without the vet's reflections and evidence. */
  declared_activities: listOf(outsideCredit),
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
