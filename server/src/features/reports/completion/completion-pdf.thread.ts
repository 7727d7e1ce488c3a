import type {
  CompletionFilters,
  CompletionSummary,
  RosterEntry,
} from '@vetportal/contract/completion-report';
import { scoreLabels } from '@vetportal/contract/evaluation-questions';
import { pluralize } from '@vetportal/contract/pluralize';
import { formatLongDay } from '../../../platform/days';
import { renderPdf } from '../../../platform/pdf/document';
import {
  colors,
  fullWidth,
  SummaryPages,
  type PrintableDesign,
  type Table,
} from '../../certificate-pdf';
import { describeEvaluation, listFacts, listRatings, withheldCreditNote } from './facts';

export interface PrintableReport {
  summary: CompletionSummary;
  filters: CompletionFilters;
  /** Batches of `RosterEntry`, as JSON, which crosses to another process far sooner than objects. */
  roster: string[];
  design: PrintableDesign;
  today: string;
  publicUrl: string;
}

export function printCompletionReport(report: PrintableReport): Promise<Buffer> {
  const { summary, filters, design, today, publicUrl } = report;
  const { title, speakers } = summary.programme;
  const roster = report.roster.flatMap((batch) => JSON.parse(batch) as RosterEntry[]);
  const main = design.color || colors.teal;
  const facts = listFacts(summary, filters).filter(
    ([label, value]) => label !== 'Programme' && value !== '',
  );

  return renderPdf(`Completion report: ${title}`, (newSheet) => {
    const pages = new SummaryPages(newSheet, main);
    if (design.logo) pages.drawLetterhead(design.logo);
    const heading = [design.portalName, 'Completion report'].filter(Boolean).join(' · ');
    pages.drawParagraph(heading, { size: 11, color: main });
    pages.drawParagraph(title, { size: 22, face: 'heading', color: colors.ink }, 10);
    pages.drawFacts(facts);
    if (speakers.length > 0) pages.drawTable(toSpeakerTable(summary));
    pages.drawTable(toEvaluationTable(summary));
    if (summary.evaluation.comments.length > 0) pages.drawTable(toCommentTable(summary));
    pages.drawTable(toRosterTable(summary, roster));
    pages.addFooters(
      `Made on ${formatLongDay(today)} at ${publicUrl} · Page`,
      'The spreadsheet of this report',
    );
  });
}

function toSpeakerTable({ programme }: CompletionSummary): Table {
  return {
    title: 'Speakers',
    columns: [
      { heading: 'Name', width: 220 },
      { heading: 'Profile', width: fullWidth - 220 },
    ],
    rows: programme.speakers.map(({ name, qualification, profile }) => ({
      cells: [[name, qualification].filter(Boolean).join(', '), profile],
    })),
  };
}

function toEvaluationTable(summary: CompletionSummary): Table {
  return {
    title: 'Evaluation',
    note: describeEvaluation(summary),
    columns: [
      { heading: 'Rating of', width: 220 },
      { heading: 'Answers', width: 62 },
      { heading: 'Average', width: 62 },
      ...scoreLabels.map((label, index) => ({ heading: `${index + 1} ${label}`, width: 68 })),
    ],
    rows: listRatings(summary).map(({ label, count, average, distribution }) => ({
      cells: [label, String(count), average.toFixed(2), ...distribution.map(String)],
    })),
  };
}

function toCommentTable({ evaluation }: CompletionSummary): Table {
  const { comments, comment_count: count } = evaluation;
  const all = pluralize(count, 'comment');
  return {
    title: 'Comments',
    columns: [
      { heading: comments.length < count ? `${comments.length} of ${all}` : all, width: fullWidth },
    ],
    rows: comments.map((comment) => ({ cells: [comment] })),
  };
}

function toRosterTable({ deleted_vets: deleted }: CompletionSummary, roster: RosterEntry[]): Table {
  const unnamed = ` The head count also has ${pluralize(deleted, 'deleted vet')}, without a name.`;
  return {
    title: 'Roster',
    note: `${pluralize(roster.length, 'vet')} with a valid certificate.${deleted > 0 ? unnamed : ''}`,
    columns: [
      { heading: 'No.', width: 40 },
      { heading: 'Name', width: 158 },
      { heading: 'Registration number', width: 110 },
      { heading: 'Licence expiry', width: 102 },
      { heading: 'Country', width: 64 },
      { heading: 'Completed', width: 102 },
      { heading: 'Credit', width: 42 },
      { heading: 'Certificate', width: 66 },
    ],
    rows: roster.map((entry, index) => ({
      cells: [
        String(index + 1),
        entry.full_name,
        entry.registration_number || '–',
        entry.licence_expires_on ? formatLongDay(entry.licence_expires_on) : '–',
        entry.country,
        formatLongDay(entry.complete_date),
        String(entry.credit ?? '–'),
        entry.serial_number,
      ],
      remark: ['', entry.withheld_credit ? withheldCreditNote : ''],
    })),
  };
}
