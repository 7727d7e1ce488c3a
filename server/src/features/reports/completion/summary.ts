import type { CompletionFilters, CompletionSummary } from '@vetportal/contract/completion-report';
import type { Country } from '@vetportal/contract/countries';
import { desc } from 'drizzle-orm';
import type { Db } from '../../../platform/db/database';
import { NotFoundError } from '../../../platform/errors';
import type { Caller } from '../../../platform/http/access';
import type { Ownership } from '../../../platform/http/scope';
import { certificates, loadCertificateSettings } from '../../certificates';
import { loadEvaluationSummary } from '../../evaluations';
import { loadOrganisation } from '../../organisation';
import { getCountryOwnership, getReportCountries } from '../filters';
import { findActivity, type Activity } from './activities';
import { loadHeadCounts, type HeadCount } from './head-counts';
import { isOnRoster } from './roster';

/** A direct link opens for any vet, so an activity may be completed where it is not offered. */
const getActivityCountries = (activity: Activity, counts: HeadCount[]): Country[] => [
  ...new Set([...activity.countries, ...counts.map(({ country }) => country)]),
];

export async function loadCompletionOwnership(
  db: Db,
  filters: CompletionFilters,
): Promise<Ownership[]> {
  const activity = await findActivity(db, filters);
  if (!activity) return [];
  const countries = getActivityCountries(activity, await loadHeadCounts(db, filters));
  return [{ countries }, ...getCountryOwnership(filters)];
}

export async function loadCompletionSummary(
  db: Db,
  caller: Caller,
  filters: CompletionFilters,
  maxComments: number,
): Promise<CompletionSummary> {
  const { kind, activity_id: id } = filters;
  const activity = await findActivity(db, filters);
  if (!activity) throw new NotFoundError(`There is no such ${kind}.`);
  const allCounts = await loadHeadCounts(db, filters);
  const countries = getReportCountries(caller, filters).filter(
    (country) => filters.country ?? getActivityCountries(activity, allCounts).includes(country),
  );
  const counts = allCounts.filter(({ country }) => countries.includes(country));
  const sum = (group: 'listed' | 'deleted' | 'waiting') =>
    counts.reduce((total, count) => total + count[group], 0);
  const days = counts
    .flatMap(({ firstDay, lastDay }) => [firstDay, lastDay])
    .filter(Boolean)
    .sort();

  const settings = await loadCertificateSettings(db);
  const describeCountry = async (country: Country) => {
    const { listed = 0, deleted = 0 } = counts.find((count) => count.country === country) ?? {};
    const printed = await loadPrintedProviderNumber(db, country, filters);
    return {
      country,
      provider_accreditation_number: printed || settings[country].providerAccreditationNumber,
      head_count: listed + deleted,
    };
  };
  // A webinar is evaluated days after it, so a period would lose its evaluations.
  const period = kind === 'course' && { from: filters.from, to: filters.to };
  return {
    programme: toProgrammeResponse(activity),
    provider: (await loadOrganisation(db)).name,
    countries: await Promise.all(countries.map(describeCountry)),
    head_count: sum('listed') + sum('deleted'),
    deleted_vets: sum('deleted'),
    waiting: sum('waiting'),
    first_completed_on: days[0] ?? null,
    last_completed_on: days.at(-1) ?? null,
    evaluation: await loadEvaluationSummary(
      db,
      { kind, id },
      { ...period, commentsPerPage: maxComments },
    ),
  };
}

/** That of the period's last certificate, since the provider may have had a new number since. */
async function loadPrintedProviderNumber(
  db: Db,
  country: Country,
  filters: CompletionFilters,
): Promise<string> {
  const [last] = await db
    .select({ number: certificates.providerAccreditationNumber })
    .from(certificates)
    .where(isOnRoster([country], filters))
    .orderBy(desc(certificates.earnedOn), desc(certificates.holder), desc(certificates.id))
    .limit(1);
  return last?.number ?? '';
}

function toProgrammeResponse(activity: Activity): CompletionSummary['programme'] {
  const { kind, title, credit, deleted, speakers, startsAt, endsAt } = activity;
  return {
    kind,
    activity_id: activity.activityId,
    title,
    credit,
    accreditation_number: activity.accreditationNumber,
    deleted,
    held: endsAt ? { starts_at: startsAt, ends_at: endsAt } : null,
    speakers,
  };
}

export const countRoster = (summary: CompletionSummary): number =>
  summary.head_count - summary.deleted_vets;
