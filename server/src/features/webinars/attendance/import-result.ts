import { countries } from '@vetportal/contract/countries';
import { pluralize } from '@vetportal/contract/pluralize';
import type { Attendee, AttendanceImportResult } from '@vetportal/contract/webinars-attendance';
import type { Db } from '../../../platform/db/database';
import type { Caller } from '../../../platform/http/access';
import { mapInBatches } from '../../../platform/map-in-batches';
import type { Webinar } from '../tables';
import { listSources, type StaysByVet } from './combine-reports';
import { isMaskedEmail } from './masked-email';
import { loadSuggestibleVets, type Match } from './match-vets';
import { formatPeriod, type ReportTiming } from './report-timing';
import { getRequiredMinutes } from './rules';
import { countMinutes, toScheduleSpan } from './stays';
import { createVetSuggester } from './suggest-vets';

interface MatchedReport {
  vets: Attendee[];
  matches: Match[];
  /** Includes the earlier reports' stays, if this one is added to them. */
  stays: StaysByVet;
  timing: ReportTiming;
  warnings: string[];
  timeZone: string;
}

export async function loadImportResult(
  db: Db,
  admin: Caller,
  webinar: Webinar,
  { vets, matches, stays, timing, warnings, timeZone }: MatchedReport,
): Promise<AttendanceImportResult> {
  const span = toScheduleSpan(webinar);
  const needed = getRequiredMinutes(webinar);
  const toRow = ({ participant: person }: Match) => ({
    line: person.line,
    name: person.name,
    email: person.emails[0] ?? '',
    minutes: countMinutes(person.stays, span),
  });
  // Someone who was paired when this report was added before still has their credit.
  const creditedSources = await listSources(stays);
  const isUncredited = ({ participant }: Match) =>
    !participant.stays.some(({ source }) => creditedSources.has(source));
  const unmatched = await mapInBatches(matches.filter(isUncredited), toRow);
  const names = unmatched.map(({ name }) => name);
  const suggestVets = createVetSuggester(await loadSuggestibleVets(db, admin, webinar.id, names));
  // Another country's enrolled vets are matched too, so that they get their credit whoever imports.
  const isShown = (vet: Attendee) => admin.adminCountries.some((each) => each === vet.country);
  const shownVets = vets.filter(isShown);
  const hiddenCount = vets.filter((vet) => !isShown(vet) && stays.has(vet.user_id)).length;
  const matched = await mapInBatches(
    shownVets.filter(({ user_id }) => stays.has(user_id)),
    ({ user_id, email, full_name, enrolled, corrected, attended }) => {
      const minutes = countMinutes(stays.get(user_id) ?? [], span);
      const vet = { email, full_name, enrolled, corrected, minutes };
      return { ...vet, attended: corrected ? attended : minutes >= needed };
    },
  );

  return {
    minutes_needed: needed,
    revision: webinar.revision,
    time_zone: timeZone,
    webinar_period: formatPeriod(span, timeZone),
    report_period: timing.period,
    other_time: timing.isOtherTime,
    warnings: [
      ...timing.warnings,
      ...warnings,
      ...describeMissingAddresses(unmatched, matches.length),
      ...describeHiddenVets(hiddenCount),
    ],
    matched,
    paired: matches.filter(({ paired }) => paired).map(toRow),
    unmatched: await mapInBatches(unmatched, (row) => ({
      ...row,
      reason: getUnmatchedReason(admin, row.email),
      suggestions: suggestVets(row.name),
    })),
    absent: shownVets
      .filter(({ user_id, enrolled }) => enrolled && !stays.has(user_id))
      .map(({ email, full_name }) => ({ email, full_name })),
  };
}

function getUnmatchedReason({ adminCountries }: Caller, email: string): string {
  if (!email) return 'No e-mail address';
  if (isMaskedEmail(email)) return 'The address is masked';
  const place = adminCountries.length < countries.length ? ' of your country' : '';
  return `No approved vet${place} has this address`;
}

function describeHiddenVets(count: number): string[] {
  if (count === 0) return [];
  return [
    `${pluralize(count, 'vet')} of another country attended too. Their minutes count, but they are not shown to you.`,
  ];
}

function describeMissingAddresses(unmatched: { email: string }[], peopleCount: number): string[] {
  const withheld = unmatched.filter(({ email }) => !email || isMaskedEmail(email));
  if (withheld.length < peopleCount / 2) return [];
  return [
    "Many people in this report have no usable e-mail address. Zoom withholds a guest's address unless they registered. They get no credit until you pair their names with vets.",
  ];
}
