import type { Country } from '@vetportal/contract/countries';
import type { ReportFilters } from '@vetportal/contract/report-filters';
import { between, type SQL, type SQLWrapper } from 'drizzle-orm';
import type { Caller } from '../../platform/http/access';
import type { Ownership } from '../../platform/http/scope';

type Period = Pick<ReportFilters, 'from' | 'to'>;

/** An open end becomes the furthest day that the portal accepts. */
export const closePeriod = ({ from, to }: Period): Period => ({
  from: from || '1000-01-01',
  to: to || '2999-12-31',
});

/** For a date, or a tally's label that is one. */
export function isInPeriod(day: SQLWrapper, period: Period): SQL {
  const { from, to } = closePeriod(period);
  return between(day, from, to);
}

export const getReportCountries = (caller: Caller, { country }: ReportFilters): Country[] =>
  country ? [country] : [...caller.adminCountries];

export const getCountryOwnership = ({ country }: ReportFilters): Ownership[] =>
  country ? [{ countries: [country] }] : [];
