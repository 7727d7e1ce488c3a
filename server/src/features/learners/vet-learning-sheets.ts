import { activityKindLabels, certificateStatusLabels } from '@vetportal/contract/certificates';
import { describeCertificateWaits } from '@vetportal/contract/learners';
import type { SpreadsheetColumn } from '@vetportal/contract/spreadsheet';
import {
  describeAttendance,
  learningKindLabels,
  learningKinds,
  type LearningFilters,
  type LearningKind,
  type VetLearning,
} from '@vetportal/contract/vet-learning';
import { createSheet, type Sheet } from '../../platform/spreadsheets';
import { progressSheetColumns } from './sheet-columns';

type Course = VetLearning['courses'][number];

const titleColumn = { heading: 'Title', value: (row: { title: string }) => row.title, width: 48 };
const dateColumn = { heading: 'Date', value: (row: { date: string }) => row.date, width: 14 };

const describeGrades = ({ quizzes }: Course) =>
  quizzes.flatMap(({ name, grade }) => (grade === null ? [] : `${name}: ${grade}%`)).join('; ');

const courseColumns: SpreadsheetColumn<Course>[] = [
  titleColumn,
  ...progressSheetColumns,
  { heading: 'Best grades', value: describeGrades, width: 48 },
];

const webinarColumns: SpreadsheetColumn<VetLearning['webinars'][number]>[] = [
  titleColumn,
  dateColumn,
  { heading: 'Status', value: describeAttendance },
  { heading: 'Minutes', value: (row) => row.minutes, width: 10 },
];

const creditColumns: SpreadsheetColumn<VetLearning['imported_credits'][number]>[] = [
  titleColumn,
  { heading: 'Provider', value: (row) => row.provider, width: 32 },
  dateColumn,
  { heading: 'Credit', value: (row) => row.credit, width: 10 },
];

/** Only a valid certificate has its credit in the Credit column, so that the column adds up. */
function createCertificatesSheet({ certificates, waiting_certificates }: VetLearning): Sheet {
  const rows = [
    ...waiting_certificates.map((each) => ({
      ...each,
      serial_number: '',
      status: describeCertificateWaits(each.waits_for),
      credit: null,
    })),
    ...certificates.map((each) => ({
      ...each,
      status: certificateStatusLabels[each.status],
      credit: each.status === 'valid' ? each.credit : null,
    })),
  ];
  const columns: SpreadsheetColumn<(typeof rows)[number]>[] = [
    titleColumn,
    { heading: 'Kind', value: (row) => activityKindLabels[row.kind] },
    { heading: 'Date', value: (row) => row.complete_date, width: 14 },
    { heading: 'Serial number', value: (row) => row.serial_number },
    { heading: 'Accreditation number', value: (row) => row.accreditation_number },
    { heading: 'Status', value: (row) => row.status, width: 32 },
    { heading: 'Credit', value: (row) => row.credit, width: 10 },
  ];
  return createSheet(learningKindLabels.certificate, columns, [rows]);
}

function createSummarySheet({ vet, totals }: VetLearning, { from, to }: LearningFilters): Sheet {
  const rows = Object.entries({
    Name: vet.full_name,
    Email: vet.email,
    'Registration number': vet.registration_number,
    Country: vet.country,
    From: from,
    To: to,
    'Certified credit': totals.certified_credit,
    'Imported credit': totals.imported_credit,
  });
  const columns: SpreadsheetColumn<(typeof rows)[number]>[] = [
    { heading: 'Item', value: ([label]) => label, width: 24 },
    { heading: 'Value', value: ([, value]) => value, width: 36 },
  ];
  return createSheet('Summary', columns, [rows]);
}

/** A summary, then a sheet for each kind that the filters ask for. */
export function createLearningSheets(learning: VetLearning, filters: LearningFilters): Sheet[] {
  const labels = learningKindLabels;
  const sheets: Record<LearningKind, Sheet> = {
    course: createSheet(labels.course, courseColumns, [learning.courses]),
    webinar: createSheet(labels.webinar, webinarColumns, [learning.webinars]),
    certificate: createCertificatesSheet(learning),
    imported: createSheet(labels.imported, creditColumns, [learning.imported_credits]),
  };
  const kinds = learningKinds.filter((kind) => !filters.kind.length || filters.kind.includes(kind));
  return [createSummarySheet(learning, filters), ...kinds.map((kind) => sheets[kind])];
}
