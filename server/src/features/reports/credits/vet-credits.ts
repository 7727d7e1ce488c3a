import type { Country } from '@vetportal/contract/countries';
import type { CreditFilters, VetCredits } from '@vetportal/contract/credit-report';
import { splitSearchWords } from '@vetportal/contract/lists';
import { and, eq, inArray, sql, type SQL } from 'drizzle-orm';
import { readInBatches } from '../../../platform/db/batches';
import type { Db } from '../../../platform/db/database';
import { toPageable } from '../../../platform/db/prepared';
import { selectIdsSql } from '../../../platform/db/search';
import { accountContains, accounts } from '../../accounts';
import { certificates } from '../../certificates';
import { importedCredits } from '../../imports';
import { isInPeriod } from '../filters';
import { countedCredits } from '../tables';

const matchesVetSearch = ({ search }: CreditFilters): SQL | undefined =>
  and(...splitSearchWords(search).map((word) => accountContains(word)));

/** The ids are collected first: the planner expects too many matches, and would scan a table. */
export function isFoundVet(filters: CreditFilters): SQL | undefined {
  const matches = matchesVetSearch(filters);
  return matches && sql`${accounts.id} = any(array(${selectIdsSql(accounts.id, matches)}))`;
}

const isInReport = (countries: Country[], filters: CreditFilters) =>
  and(inArray(countedCredits.country, countries), isInPeriod(countedCredits.earnedOn, filters));

/** Joins an account to its days of the report. */
export const isCountedIn = (countries: Country[], filters: CreditFilters): SQL | undefined =>
  and(eq(countedCredits.accountId, accounts.id), isInReport(countries, filters));

/** As in the index `accounts_by_name`. */
const orderSql = sql`fold(${accounts.name}) collate "C", ${accounts.id}`;

async function loadVetCredits(
  db: Db,
  filters: CreditFilters,
  condition: SQL | undefined,
  { limit, offset = 0 }: Record<string, unknown>,
): Promise<VetCredits[]> {
  // The vets are chosen first, so that nothing is added up for those of earlier pages.
  const { rows } = await db.execute<VetCredits>(sql`
    select accounts.id as vet_id, name as full_name, email, country, registration_number,
      licence_expires_on::text, earned.*,
      (select coalesce(sum(credit), 0)::float8 from ${importedCredits}
        where account_id = accounts.id and ${isInPeriod(importedCredits.earnedOn, filters)}
      ) as imported_credit
    from (
      select id, name, email, country, registration_number, licence_expires_on
      from ${accounts} where ${condition} order by ${orderSql} limit ${limit} offset ${offset}
    ) accounts, lateral (
      select coalesce(sum(credit), 0)::float8 as credit,
        coalesce(json_agg(json_build_object(
          'serial_number', serial, 'kind', kind, 'title', title, 'complete_date', earned_on,
          'credit', credit, 'accreditation_number', accreditation_number
        ) order by earned_on, id), '[]') as certificates
      from ${certificates}
      where account_id = accounts.id and status = 'valid' and ${isInPeriod(certificates.earnedOn, filters)}
    ) earned
    order by ${orderSql}`);
  return rows;
}

/** Up to this many vets are sorted sooner than they are found by going through all names in order. */
const maxSortedVets = 500;

/** For `fetchPage`. `count` is the number of vets in the report. */
export function selectVetCredits(
  db: Db,
  countries: Country[],
  filters: CreditFilters,
  count: number,
) {
  const isCounted =
    count <= maxSortedVets && !isFoundVet(filters)
      ? sql`${accounts.id} = any(array(${selectIdsSql(countedCredits.accountId, isInReport(countries, filters))}))`
      : sql`exists (select from ${countedCredits} where ${isCountedIn(countries, filters)})`;
  const condition = and(isCounted, isFoundVet(filters));
  return toPageable((range) => loadVetCredits(db, filters, condition, range));
}

/**
 * Every vet of the report. Those who earned nothing are dropped after each batch is read, so that no
 * statement has to look through many accounts to fill one.
 */
export async function* readVetCredits(
  db: Db,
  countries: Country[],
  filters: CreditFilters,
): AsyncGenerator<VetCredits[]> {
  const condition = and(inArray(accounts.country, countries), matchesVetSearch(filters));
  const follows = (last: VetCredits) =>
    sql`(${orderSql}) > (fold(${last.full_name}) collate "C", ${last.vet_id})`;
  const batches = readInBatches<VetCredits>((last, limit) =>
    loadVetCredits(db, filters, and(condition, last && follows(last)), { limit }),
  );
  for await (const vets of batches) {
    yield vets.filter((vet) => vet.certificates.length > 0 || vet.imported_credit > 0);
  }
}
