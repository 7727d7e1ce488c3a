import { phoneCodes, type Profile } from '@vetportal/contract/accounts';
import { searchWords } from '@vetportal/contract/lists';
import type {
  RequestedChange,
  UserField,
  UserProfile,
  UserRow,
  UserStatus,
} from '@vetportal/contract/management';
import { and, asc, desc, eq, ne, or, sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import { isoText } from '../../../platform/db/columns';
import type { Db } from '../../../platform/db/database';
import { only } from '../../../platform/db/rows';
import { found } from '../../../platform/errors';
import { readLongList, type LongList } from '../../../platform/long-list';
import type { Platform } from '../../../platform/platform';
import { liveTallies, tallyOf } from '../../../platform/tallies/tallies';
import { holdsInAccount } from '../searching';
import { accounts, profileChanges, type Standing } from '../tables';
import { accountTally } from '../tallies';
import { profileOnWire } from '../wire';

// Parameters are inlined, because an expression index is used only for an identical expression.
const phoneCode = sql`case ${accounts.country} ${sql.join(
  Object.entries(phoneCodes).map(([country, code]) => sql`when ${country} then ${code}`),
  sql` `,
)} else '' end`.inlineParams();

export const dateAdded = sql`coalesce(${accounts.appliedAt}, ${accounts.createdAt})`;

export const userOnWire = {
  id: accounts.id,
  full_name: accounts.name,
  occupation: accounts.occupation,
  phonewithcountrycode: sql<string>`${phoneCode} || ${accounts.phone}`,
  email: accounts.email,
  clinic_name: accounts.clinicName,
  clinic_city: accounts.city,
  clinic_state: accounts.state,
  clinic_pincode: accounts.pinCode,
  clinic_address: accounts.address,
  country: sql<string>`coalesce(${accounts.country}, '')`,
  registration_number: accounts.registrationNumber,
  date_added: isoText(dateAdded),
  revision: accounts.revision,
};

const standings = {
  Vet: 'approved',
  Admin: 'admin',
  Pending: 'pending',
  Rejected: 'rejected',
} as const satisfies Partial<Record<UserStatus, Standing>>;

/** An account without a profile does not count as a user. */
const hasStanding = (column: SQLWrapper, status?: keyof typeof standings) =>
  status ? eq(column, standings[status]) : ne(column, 'incomplete');

/** Without a status, matches every user. */
export function hasStatus(status?: UserStatus): SQL {
  if (status !== 'Changed') return hasStanding(accounts.standing, status);
  return sql`${accounts.id} in (select ${profileChanges.accountId} from ${profileChanges})`;
}

export function countWith(status?: UserStatus): SQL<number> {
  if (status === 'Changed') return sql`(select count(*)::int from ${profileChanges})`;
  return tallyOf(accountTally, hasStanding(liveTallies.scope, status));
}

export function matchesUser(typed: string[]): SQL | undefined {
  // Phone numbers are stored as bare digits, but are typed as 098765-43210 or (0917) 123 4567.
  const phones = [userOnWire.phonewithcountrycode, sql`'0' || ${accounts.phone}`];
  return and(
    ...searchWords(typed).map((word) => {
      const asTyped = holdsInAccount(word);
      if (!/^[\d+()-]*\d[\d+()-]*$/.test(word)) return asTyped;
      return or(asTyped, holdsInAccount(word.replace(/\D/g, ''), ...phones));
    }),
  );
}

export function userOrder(field: UserField | undefined, descending: boolean): SQL[] {
  if (!field) return [desc(dateAdded), desc(accounts.id)];
  const direction = descending ? desc : asc;
  if (field === 'date_added') return [direction(dateAdded), direction(accounts.id)];
  // "C" gives the same order whatever the database's collation. Each field has an index for this.
  return [direction(sql`fold(${userOnWire[field]}) collate "C"`), direction(accounts.id)];
}

type Waiting = Record<'pending_users' | 'rejected_users' | 'changed_profiles', number>;

export async function countWaiting(db: Db): Promise<Waiting> {
  const { rows } = await db.execute<Waiting>(sql`
    select ${countWith('Pending')} as pending_users, ${countWith('Rejected')} as rejected_users,
      ${countWith('Changed')} as changed_profiles`);
  return only(rows);
}

export const everyVet = (db: Db): Promise<LongList<UserRow>> =>
  readLongList<UserRow>(db, userOnWire, sql`from ${accounts} where ${hasStatus('Vet')}`);

const statusOf: Partial<Record<Standing, UserStatus>> = {
  approved: 'Vet',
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
export async function profileOf(platform: Platform, id: number): Promise<UserProfile> {
  const rows = await platform.db
    .select({ row: userOnWire, standing: accounts.standing })
    .from(accounts)
    .where(and(eq(accounts.id, id), hasStatus()));
  const { row, standing } = found(rows, 'user');
  // Read second, so that the row's revision is never newer than anything shown with it.
  const own = await profileOnWire(platform, id);
  const { consent, requested_change: change } = own;
  return {
    ...row,
    status: statusOf[standing] ?? 'Pending',
    dob: own.dob,
    sas_business_card_path: own.sas_business_card_path,
    rejection_reason: own.rejection?.reason ?? '',
    consent: consent && { version: consent.terms_version, at: consent.given_at },
    requested_change: change && toRequestedChangeResponse(change),
  };
}
