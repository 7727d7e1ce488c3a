import type { CompletionFilters, RosterEntry } from '@vetportal/contract/completion-report';
import type { Country } from '@vetportal/contract/countries';
import { and, eq, inArray, sql, type SQL } from 'drizzle-orm';
import { readInBatches } from '../../../platform/db/batches';
import type { Db } from '../../../platform/db/database';
import type { Caller } from '../../../platform/http/access';
import { accounts } from '../../accounts';
import { certificates, type Certificate } from '../../certificates';
import { getReportCountries, isInPeriod } from '../filters';

export const isOnRoster = (countries: Country[], filters: CompletionFilters): SQL | undefined =>
  and(
    eq(certificates.kind, filters.kind),
    eq(certificates.activityId, filters.activity_id),
    eq(certificates.status, 'valid'),
    isInPeriod(certificates.earnedOn, filters),
    inArray(certificates.country, countries),
  );

const printedColumns = {
  id: certificates.id,
  accountId: certificates.accountId,
  serial: certificates.serial,
  holder: certificates.holder,
  registrationNumber: certificates.registrationNumber,
  licenceExpiresOn: certificates.licenceExpiresOn,
  country: certificates.country,
  earnedOn: certificates.earnedOn,
  credit: certificates.credit,
  withheldCredit: certificates.withheldCredit,
  accreditationNumber: certificates.accreditationNumber,
};

type RosterRow = Pick<Certificate, keyof typeof printedColumns> & {
  /** As the vet's profile is now. */
  vet: Pick<Certificate, 'country' | 'registrationNumber' | 'licenceExpiresOn'>;
};

// A subquery, so that no plan reads all the accounts for a join.
const vetSql = sql<RosterRow['vet']>`(
  select json_build_object('country', vet.country, 'registrationNumber', vet.registration_number,
    'licenceExpiresOn', vet.licence_expires_on)
  from ${accounts} vet where vet.id = certificates.account_id)`;

/** By day, and then by name. */
export function selectRoster(
  db: Db,
  caller: Caller,
  filters: CompletionFilters,
  after?: RosterRow,
) {
  const { earnedOn, holder, id } = certificates;
  const follows =
    after &&
    sql`(${earnedOn}, ${holder}, ${id}) > (${after.earnedOn}, ${after.holder}, ${after.id})`;
  // The index is entered at `from`, so without this each batch would pass all the earlier days.
  const remaining = { ...filters, from: after?.earnedOn ?? filters.from };
  return db
    .select({ ...printedColumns, vet: vetSql })
    .from(certificates)
    .where(and(isOnRoster(getReportCountries(caller, filters), remaining), follows))
    .orderBy(earnedOn, holder, id);
}

export async function* readRoster(
  db: Db,
  caller: Caller,
  filters: CompletionFilters,
): AsyncGenerator<RosterEntry[]> {
  const batches = readInBatches<RosterRow>((last, limit) =>
    selectRoster(db, caller, filters, last).limit(limit),
  );
  for await (const rows of batches) yield rows.map((row) => toRosterEntry(caller, row));
}

export function toRosterEntry(caller: Caller, row: RosterRow): RosterEntry {
  const isOwnVet = caller.adminCountries.includes(row.vet.country);
  return {
    serial_number: row.serial,
    ...(isOwnVet ? describeHolder(row) : unnamedHolder),
    country: row.country,
    complete_date: row.earnedOn,
    credit: row.credit,
    withheld_credit: row.withheldCredit,
    accreditation_number: row.accreditationNumber,
  };
}

/** An admin sees no details of a vet who has left their countries. */
const unnamedHolder = {
  vet_id: null,
  full_name: 'A vet now in another country',
  registration_number: '',
  licence_expires_on: null,
};

/** What the certificate lacks comes from the profile, unless that has another licence now. */
function describeHolder({ vet, ...printed }: RosterRow) {
  const isSameLicence =
    vet.country === printed.country &&
    ['', vet.registrationNumber].includes(printed.registrationNumber);
  const current = isSameLicence ? vet : printed;
  return {
    vet_id: printed.accountId,
    full_name: printed.holder,
    registration_number: current.registrationNumber,
    licence_expires_on: printed.licenceExpiresOn ?? current.licenceExpiresOn,
  };
}
