import { eq, or, sql, type SQL } from 'drizzle-orm';
import { auditEntries } from '../../platform/audit/tables';
import type { Caller } from '../../platform/http/access';
import { liveTallies } from '../../platform/tallies/tallies';
import { toCountryBits } from './tallies';

/** An admin sees their own entries, and those that have countries, all of which are theirs. */
export function isVisibleEntry({ role, email, adminCountries }: Caller): SQL | undefined {
  if (role === 'master') return undefined;
  const { actor, countries } = auditEntries;
  return or(
    eq(actor, email),
    sql`(${countries} <> '{}' and ${countries} <@ ${sql.param(adminCountries, countries)})`,
  );
}

/** The same rule, for the entries' tally. */
export function isVisibleTally({ role, email, adminCountries }: Caller): SQL | undefined {
  if (role === 'master') return undefined;
  const { label, item } = liveTallies;
  return or(
    eq(label, email),
    sql`(${item} <> 0 and ${item} & ${toCountryBits(adminCountries)} = ${item})`,
  );
}
