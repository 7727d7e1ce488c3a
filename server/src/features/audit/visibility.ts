import { sql, type SQL } from 'drizzle-orm';
import { auditEntries } from '../../platform/audit/tables';
import type { Caller } from '../../platform/http/access';
import { liveTallies } from '../../platform/tallies/tallies';
import { toCountryBits } from './tallies';

/**
 * An admin sees the entries that have countries, all of which are theirs. Their own are no
 * exception: one from an earlier role may name another country's vets.
 */
export function isVisibleEntry({ role, adminCountries }: Caller): SQL | undefined {
  if (role === 'master') return undefined;
  const { countries } = auditEntries;
  return sql`(${countries} <> '{}' and ${countries} <@ ${sql.param(adminCountries, countries)})`;
}

/** The same rule, for the entries' tally. */
export function isVisibleTally({ role, adminCountries }: Caller): SQL | undefined {
  if (role === 'master') return undefined;
  const { item } = liveTallies;
  return sql`(${item} <> 0 and ${item} & ${toCountryBits(adminCountries)} = ${item})`;
}
