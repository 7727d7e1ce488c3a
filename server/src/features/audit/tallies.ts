import { countries, type Country } from '@vetportal/contract/countries';
import { auditEntries } from '../../platform/audit/tables';
import { declareTalliedTable, declareTallyKind } from '../../platform/tallies/declarations';

/** Audit entries, by action (scope), actor (label) and countries (item, from `toCountryBits`). */
export const auditTally = declareTallyKind('audit entries');

/** A set of countries as a number, with one bit for each. */
export const toCountryBits = (set: readonly Country[]): number =>
  set.reduce((bits, country) => bits | (1 << countries.indexOf(country)), 0);

const countryBitsSql = countries
  .map((country) => `('${country}' = ANY (it.countries))::int * ${toCountryBits([country])}`)
  .join(' + ');

export const auditSql = declareTalliedTable(auditEntries, {
  countedColumns: ['action', 'actor', 'countries'],
  entries: `
    SELECT '${auditTally}', it.action, it.actor, ${countryBitsSql}, 0`,
});
