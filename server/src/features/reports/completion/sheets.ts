import type {
  CompletionFilters,
  CompletionSummary,
  RosterEntry,
} from '@vetportal/contract/completion-report';
import { scoreLabels } from '@vetportal/contract/evaluation-questions';
import type { RatingSummary } from '@vetportal/contract/evaluations';
import type { SpreadsheetColumn } from '@vetportal/contract/spreadsheet';
import { createSheet, type Sheet } from '../../../platform/spreadsheets';
import { createSummarySheet } from '../summary-sheet';
import { describeEvaluation, listFacts, listRatings, withheldCreditNote } from './facts';

const rosterColumns: SpreadsheetColumn<RosterEntry>[] = [
  { heading: 'Name', width: 30, value: (entry) => entry.full_name },
  { heading: 'Registration number', value: (entry) => entry.registration_number },
  { heading: 'Licence expiry', width: 14, value: (entry) => entry.licence_expires_on },
  { heading: 'Country', width: 12, value: (entry) => entry.country },
  { heading: 'Completed', width: 12, value: (entry) => entry.complete_date },
  { heading: 'Credit', width: 8, value: (entry) => entry.credit },
  { heading: 'Accreditation number', width: 22, value: (entry) => entry.accreditation_number },
  { heading: 'Serial number', width: 14, value: (entry) => entry.serial_number },
  { heading: 'Note', width: 22, value: (entry) => entry.withheld_credit && withheldCreditNote },
];

const speakerColumns: SpreadsheetColumn<CompletionSummary['programme']['speakers'][number]>[] = [
  { heading: 'Name', width: 30, value: (speaker) => speaker.name },
  { heading: 'Qualification', width: 30, value: (speaker) => speaker.qualification },
  { heading: 'Profile', width: 80, value: (speaker) => speaker.profile },
];

const ratingColumns: SpreadsheetColumn<RatingSummary>[] = [
  { heading: 'Rating of', width: 40, value: (rating) => rating.label },
  { heading: 'Answers', width: 10, value: (rating) => rating.count },
  { heading: 'Average', width: 10, value: (rating) => rating.average },
  ...scoreLabels.map((label, index) => ({
    heading: `${index + 1} ${label}`,
    width: 12,
    value: (rating: RatingSummary) => rating.distribution[index],
  })),
];

export function createCompletionSheets(
  summary: CompletionSummary,
  filters: CompletionFilters,
  roster: AsyncIterable<RosterEntry[]>,
): Sheet[] {
  const { comments, comment_count: commentCount } = summary.evaluation;
  const heading =
    comments.length < commentCount ? `${comments.length} of ${commentCount} comments` : 'Comment';
  return [
    createSummarySheet([
      ...listFacts(summary, filters),
      ['Evaluation', describeEvaluation(summary)],
    ]),
    createSheet('Roster', rosterColumns, roster),
    createSheet('Speakers', speakerColumns, [summary.programme.speakers]),
    createSheet('Evaluation', ratingColumns, [listRatings(summary)]),
    createSheet<string>('Comments', [{ heading, width: 120, value: (text) => text }], [comments]),
  ];
}
