import type { Country } from '@vetportal/contract/countries';
import type { CreditFilters, CreditTotals } from '@vetportal/contract/credit-report';
import { and, between, eq, inArray, lt, lte, sql, type SQL } from 'drizzle-orm';
import type { Db } from '../../../platform/db/database';
import { expectOne } from '../../../platform/db/rows';
import { liveTallies, tallyCountSql } from '../../../platform/tallies/tallies';
import { accounts } from '../../accounts';
import { closePeriod, isInPeriod } from '../filters';
import { countedCredits, erasedCreditDays } from '../tables';
import { countCredits, creditMeasures, creditTally, repeatTally } from './tallies';
import { isCountedIn, isFoundVet } from './vet-credits';

/** It first brings `countedCredits` up to date, so call it before reading a page. */
export async function loadCreditTotals(
  db: Db,
  countries: Country[],
  filters: CreditFilters,
): Promise<CreditTotals> {
  await countCredits(db);
  const load = isFoundVet(filters) ? loadSearchedTotals : loadTalliedTotals;
  const { vets, ...totals } = expectOne(await load(db, countries, filters));
  return { head_count: vets + totals.deleted_vets, ...totals };
}

/** A deleted vet has no name to be found by. */
function loadSearchedTotals(db: Db, countries: Country[], filters: CreditFilters) {
  return db
    .select({
      vets: sql<number>`count(distinct ${accounts.id})::int`,
      deleted_vets: sql<number>`0`,
      certificates: sql<number>`coalesce(sum(${countedCredits.certificates}), 0)::int`,
      credit: sql<number>`coalesce(sum(${countedCredits.credit}), 0)::float8`,
      imported_credit: sql<number>`coalesce(sum(${countedCredits.importedCredit}), 0)::float8`,
    })
    .from(accounts)
    .innerJoin(countedCredits, isCountedIn(countries, filters))
    .where(isFoundVet(filters));
}

function loadTalliedTotals(db: Db, countries: Country[], filters: CreditFilters) {
  const { kind, scope, label, item, count, sum } = liveTallies;
  const sumSql = (measure: number, column: typeof sum | typeof count = sum) =>
    sql`coalesce(sum(${column}) filter (where ${item} = ${measure}), 0)`;
  const creditSql = (whole: number, hundredths: number) =>
    sql<number>`(${sumSql(whole)} + ${sumSql(hundredths)} / 100.0)::float8`;
  const vetDaysSql = sumSql(creditMeasures.certificates, count);
  return db
    .select({
      vets: sql<number>`(${vetDaysSql} - (${countRepeatsSql(countries, filters)}))::int`,
      deleted_vets: sql<number>`${countDeletedVetsSql(countries, filters)}`,
      certificates: sql<number>`${sumSql(creditMeasures.certificates)}::int`,
      credit: creditSql(creditMeasures.credit, creditMeasures.creditHundredths),
      imported_credit: creditSql(creditMeasures.imported, creditMeasures.importedHundredths),
    })
    .from(liveTallies)
    .where(and(eq(kind, creditTally), inArray(scope, countries), isInPeriod(label, filters)));
}

/** How often a vet earned something on a day of the period that was not their first in it. */
function countRepeatsSql(countries: Country[], filters: CreditFilters): SQL {
  const { scope, label, item } = liveTallies;
  const period = closePeriod(filters);
  const [from, to] = [period.from, period.to].map((day) => Number(day.replaceAll('-', ''))) as [
    number,
    number,
  ];
  const [fromMonth, toMonth] = [Math.floor(from / 100), Math.floor(to / 100)];
  const previousDays = [
    between(label, `D${from}`, `D${fromMonth}31`),
    between(label, `M${fromMonth + 1}`, `M${toMonth}`),
  ];
  const lastMonthScopes = countries.map((country) => `${country} ${toMonth}`);
  const days = [
    and(inArray(scope, countries), lt(item, toMonth)),
    and(inArray(scope, lastMonthScopes), lte(item, to % 100)),
  ];
  const counts = previousDays.flatMap((previous) =>
    days.map((day) => tallyCountSql(repeatTally, previous, day)),
  );
  return sql.join(counts, sql` + `);
}

function countDeletedVetsSql(countries: Country[], filters: CreditFilters): SQL {
  const { country, earnedOn, previousOn, count } = erasedCreditDays;
  const isFirstInPeriod = and(
    isInPeriod(earnedOn, filters),
    lt(previousOn, closePeriod(filters).from),
  );
  return sql`(select coalesce(sum(${count}), 0)::int from ${erasedCreditDays}
    where ${inArray(country, countries)} and ${isFirstInPeriod})`;
}
