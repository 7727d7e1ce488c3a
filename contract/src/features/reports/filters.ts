import { string, type InferType } from 'yup';
import { countries } from '../../host/countries';
import { recordPeriod } from '../cpd/cpd';

/** Without a country, a report covers all of the admin's. Both days of the period are included. */
export const reportFilters = recordPeriod.shape({
  country: string()
    .transform((value: unknown) => (value === '' || value === null ? undefined : value))
    .oneOf(countries, `Country must be ${countries.join(' or ')}`),
});

/** The country and period of a report. */
export type ReportFilters = InferType<typeof reportFilters>;
