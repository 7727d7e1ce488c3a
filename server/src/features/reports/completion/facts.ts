// The wording that the PDF and the spreadsheet share.
import { activityKindLabels } from '@vetportal/contract/certificates';
import type { CompletionFilters, CompletionSummary } from '@vetportal/contract/completion-report';
import { timeZones } from '@vetportal/contract/countries';
import { describeHeldBackEvaluations } from '@vetportal/contract/evaluation-questions';
import type { RatingSummary } from '@vetportal/contract/evaluations';
import { pluralize } from '@vetportal/contract/pluralize';
import { formatLongDay, formatPeriod, toWallClock } from '../../../platform/days';
import type { Fact } from '../summary-sheet';

/** Why someone on the roster has less than the programme's credit. */
export const withheldCreditNote = 'Credit already earned';

/** A value is empty where there is nothing to say. */
export function listFacts(summary: CompletionSummary, filters: CompletionFilters): Fact[] {
  const { programme, countries, first_completed_on: first, last_completed_on: last } = summary;
  const forCountry = (label: string, country: string) =>
    countries.length > 1 ? `${label} (${country})` : label;
  return [
    ['Provider', summary.provider],
    ...countries.map(({ country, provider_accreditation_number: number }): Fact => [
      forCountry("Provider's accreditation number", country),
      number,
    ]),
    ['Programme', programme.title],
    ["Programme's accreditation number", programme.accreditation_number],
    ['Kind', activityKindLabels[programme.kind]],
    ['Credit', programme.credit ?? ''],
    ['Held', formatHeld(summary)],
    ['Country', countries.map(({ country }) => country).join(' and ')],
    ['Period', formatPeriod(filters)],
    ['Completed', first && last ? formatDays(first, last) : ''],
    ['Head count', summary.head_count],
    ...(countries.length > 1 ? countries : []).map(({ country, head_count }): Fact => [
      forCountry('Head count', country),
      head_count,
    ]),
    ['Deleted vets in the head count', summary.deleted_vets || ''],
    ['Certificates waiting, not in the head count', summary.waiting || ''],
  ];
}

const formatDays = (from: string, to: string) =>
  from === to ? formatLongDay(from) : formatPeriod({ from, to });

/** In the time zone of the report's first country. */
function formatHeld({ programme: { held }, countries: [first] }: CompletionSummary): string {
  if (!held || !first) return '';
  const zone = timeZones[first.country];
  const format = (moment: string, pattern: string) =>
    toWallClock(new Date(moment), zone).format(pattern);
  return `${format(held.starts_at, 'D MMMM YYYY, HH:mm')} to ${format(held.ends_at, 'HH:mm')} (${zone})`;
}

export function describeEvaluation({ evaluation, programme }: CompletionSummary): string {
  return [
    `Covers ${pluralize(evaluation.responses, 'anonymous evaluation')}, from vets of any country.`,
    programme.kind === 'course' && 'Evaluations are counted by calendar month.',
    describeHeldBackEvaluations(evaluation, programme.kind),
  ]
    .filter(Boolean)
    .join(' ');
}

export const listRatings = ({ evaluation }: CompletionSummary): RatingSummary[] => [
  ...evaluation.questions,
  ...evaluation.speakers.map((rating) => ({ ...rating, label: `Speaker: ${rating.label}` })),
];
