import { phoneCodes, type Profile } from '@vetportal/contract/accounts';
import { splitSearchWords, type Period } from '@vetportal/contract/lists';
import type {
  Membership,
  RequestedChange,
  SortableUserField,
  UserProfile,
  UserRow,
  UserStatus,
  VetFilters,
} from '@vetportal/contract/management';
import { and, asc, desc, eq, inArray, ne, or, sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import { isoTimestampSql } from '../../../platform/db/columns';
import type { Db } from '../../../platform/db/database';
import { isAnyOf, isWithin } from '../../../platform/db/lists';
import { expectOne } from '../../../platform/db/rows';
import { firstOrNotFound } from '../../../platform/errors';
import type { Caller } from '../../../platform/http/access';
import { isInAdminCountries } from '../../../platform/http/scope';
import { readLongList, type LongList } from '../../../platform/long-list';
import type { Platform } from '../../../platform/platform';
import { liveTallies, tallyCountSql } from '../../../platform/tallies/tallies';
import { accountContains } from '../search';
import { accounts, profileChanges, type AccountStatus } from '../tables';
import { accountTally } from '../tallies';
import { loadProfileResponse } from '../responses';

// Parameters are inlined, because an expression index is used only for an identical expression.
const phoneCodeSql = sql`case ${accounts.country} ${sql.join(
  Object.entries(phoneCodes).map(([country, code]) => sql`when ${country} then ${code}`),
  sql` `,
)} else '' end`.inlineParams();

const fullPhoneSql = sql<string>`${phoneCodeSql} || ${accounts.phone}`;

export const dateAddedSql = sql`coalesce(${accounts.appliedAt}, ${accounts.createdAt})`;

const membershipSql = sql<Membership>`case
  when ${accounts.status} = 'suspended' then 'suspended'
  when ${accounts.importedAt} is null then 'signed_up'
  when ${accounts.activatedAt} is not null then 'joined'
  when ${accounts.invitedAt} is not null then 'invited'
  else 'not_invited' end`;

export const userResponseColumns = {
  id: accounts.id,
  full_name: accounts.name,
  occupation: accounts.occupation,
  // An imported member may have no number.
  phonewithcountrycode: sql<string>`case ${accounts.phone} when '' then '' else ${fullPhoneSql} end`,
  email: accounts.email,
  clinic_name: accounts.clinicName,
  clinic_city: accounts.city,
  clinic_state: accounts.state,
  clinic_pincode: accounts.pinCode,
  clinic_address: accounts.address,
  country: sql<string>`coalesce(${accounts.country}, '')`,
  registration_number: accounts.registrationNumber,
  licence_expires_on: sql<string>`coalesce(to_char(${accounts.licenceExpiresOn}, 'YYYY-MM-DD'), '')`,
  date_added: isoTimestampSql(dateAddedSql),
  membership: membershipSql,
  revision: accounts.revision,
};

const accountStatusesByUserStatus: Record<Exclude<UserStatus, 'Changed'>, AccountStatus[]> = {
  Vet: ['approved', 'suspended'],
  Admin: ['admin'],
  Pending: ['pending'],
  Rejected: ['rejected'],
};

/** An account without a profile does not count as a user. */
const matchesStatus = (column: SQLWrapper, status?: keyof typeof accountStatusesByUserStatus) =>
  status ? inArray(column, accountStatusesByUserStatus[status]) : ne(column, 'incomplete');

/** Without a status, matches every user. */
export function hasStatus(status?: UserStatus): SQL {
  if (status !== 'Changed') return matchesStatus(accounts.status, status);
  return sql`${accounts.id} in (select ${profileChanges.accountId} from ${profileChanges})`;
}

/** Counts the users in the caller's countries. An admin has none, so only a master counts admins. */
export function userCountSql(caller: Caller, status?: UserStatus): SQL<number> {
  if (status === 'Changed') {
    return sql`(select count(*)::int from ${accounts}
      where ${and(hasStatus(status), isInAdminCountries(caller, accounts.country))})`;
  }
  return tallyCountSql(
    accountTally,
    matchesStatus(liveTallies.scope, status),
    isInAdminCountries(caller, liveTallies.label),
  );
}

function matchesUser(search: string[]): SQL | undefined {
  // Phone numbers are stored as bare digits, but are typed as 098765-43210 or (0917) 123 4567.
  const phones = [fullPhoneSql, sql`'0' || ${accounts.phone}`];
  return and(
    ...splitSearchWords(search).map((word) => {
      const matchesWord = accountContains(word);
      if (!/^[\d+()-]*\d[\d+()-]*$/.test(word)) return matchesWord;
      return or(matchesWord, accountContains(word.replace(/\D/g, ''), ...phones));
    }),
  );
}

export function matchesFilters(filters: VetFilters, period: Period, now: Date): SQL | undefined {
  return and(
    matchesUser(filters.search),
    isWithin(dateAddedSql, period, now),
    isAnyOf(accounts.country, filters.country),
    isAnyOf(accounts.occupation, filters.occupation),
    isAnyOf(accounts.state, filters.state),
    isAnyOf(membershipSql, filters.membership),
  );
}

export function userOrderSql(field: SortableUserField | undefined, descending: boolean): SQL[] {
  if (!field) return [desc(dateAddedSql), desc(accounts.id)];
  const direction = descending ? desc : asc;
  if (field === 'date_added') return [direction(dateAddedSql), direction(accounts.id)];
  // "C" gives the same order whatever the database's collation. Each field has an index for this.
  const value = field === 'phonewithcountrycode' ? fullPhoneSql : userResponseColumns[field];
  return [direction(sql`fold(${value}) collate "C"`), direction(accounts.id)];
}

type ReviewCounts = Record<'pending_users' | 'rejected_users' | 'changed_profiles', number>;

export async function loadReviewCounts(db: Db, caller: Caller): Promise<ReviewCounts> {
  const { rows } = await db.execute<ReviewCounts>(sql`
    select ${userCountSql(caller, 'Pending')} as pending_users,
      ${userCountSql(caller, 'Rejected')} as rejected_users,
      ${userCountSql(caller, 'Changed')} as changed_profiles`);
  return expectOne(rows);
}

export const listVets = (db: Db, condition?: SQL): Promise<LongList<UserRow>> =>
  readLongList<UserRow>(
    db,
    userResponseColumns,
    sql`from ${accounts} where ${and(hasStatus('Vet'), condition)}`,
  );

const userStatusByAccountStatus: Partial<Record<AccountStatus, UserStatus>> = {
  approved: 'Vet',
  suspended: 'Vet',
  admin: 'Admin',
  rejected: 'Rejected',
};

function toRequestedChangeResponse({
  phone_number,
  ...change
}: NonNullable<Profile['requested_change']>): RequestedChange {
  return { ...change, phonewithcountrycode: phoneCodes[change.country] + phone_number };
}

/** The same profile that its owner sees, with the field names of the admin API. */
export async function loadUserProfile(platform: Platform, id: number): Promise<UserProfile> {
  const rows = await platform.db
    .select({
      row: userResponseColumns,
      status: accounts.status,
      reason: accounts.suspensionReason,
    })
    .from(accounts)
    .where(and(eq(accounts.id, id), hasStatus()));
  const { row, status, reason } = firstOrNotFound(rows, 'user');
  // Read second, so that the row's revision is never newer than anything shown with it.
  const ownProfile = await loadProfileResponse(platform, id);
  const { consent, requested_change: change } = ownProfile;
  return {
    ...row,
    status: userStatusByAccountStatus[status] ?? 'Pending',
    dob: ownProfile.dob,
    sas_business_card_path: ownProfile.sas_business_card_path,
    rejection_reason: ownProfile.rejection?.reason ?? '',
    suspension_reason: reason ?? '',
    consent: consent && { version: consent.terms_version, at: consent.given_at },
    requested_change: change && toRequestedChangeResponse(change),
  };
}
