import { certificateStatusLabels } from '@vetportal/contract/certificates';
import {
  describeCertificateWaits,
  learnerStatusLabels,
  type EnrolmentProgress,
  type Learner,
} from '@vetportal/contract/learners';
import type { SpreadsheetColumn } from '@vetportal/contract/spreadsheet';

function describeStatus({ finished_on, quizzes }: EnrolmentProgress): string {
  if (finished_on) return learnerStatusLabels.finished;
  const isBlocked = quizzes.some((quiz) => quiz.can_grant);
  return learnerStatusLabels[isBlocked ? 'out_of_attempts' : 'unfinished'];
}

function describeCertificate(progress: EnrolmentProgress): string | null {
  const { certificate_status: status, certificate_waits_for: waits } = progress;
  return waits ? describeCertificateWaits(waits) : status && certificateStatusLabels[status];
}

export const progressSheetColumns: SpreadsheetColumn<EnrolmentProgress>[] = [
  { heading: 'Status', value: describeStatus },
  { heading: 'Progress (%)', value: (row) => row.percentage, width: 14 },
  { heading: 'Enrolled', value: (row) => row.enrolled_on, width: 14 },
  { heading: 'Last activity', value: (row) => row.last_active_on, width: 14 },
  { heading: 'Finished', value: (row) => row.finished_on, width: 14 },
  { heading: 'Certificate', value: describeCertificate, width: 32 },
  { heading: 'Reminded', value: (row) => row.reminded_on, width: 14 },
];

export function getLearnerSheetColumns(
  quizzes: { id: number; name: string }[],
): SpreadsheetColumn<Learner>[] {
  const quizColumns = quizzes.flatMap(({ id, name }): SpreadsheetColumn<Learner>[] => {
    const findResult = (row: Learner) => row.quizzes.find((quiz) => quiz.lesson_id === id);
    return [
      { heading: `${name}: best grade (%)`, value: (row) => findResult(row)?.grade },
      { heading: `${name}: attempts`, value: (row) => findResult(row)?.attempts },
    ];
  });
  return [
    { heading: 'Name', value: (row) => row.full_name, width: 28 },
    { heading: 'Email', value: (row) => row.email, width: 32 },
    { heading: 'Registration number', value: (row) => row.registration_number },
    { heading: 'Country', value: (row) => row.country, width: 14 },
    { heading: 'Suspended', value: (row) => (row.suspended ? 'Yes' : ''), width: 12 },
    ...progressSheetColumns,
    ...quizColumns,
  ];
}
