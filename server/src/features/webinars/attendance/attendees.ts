import type { Paged } from '@vetportal/contract/lists';
import type { Attendee } from '@vetportal/contract/webinars-attendance';
import { and, eq, sql, type SQL } from 'drizzle-orm';
import { isoTimestampSql } from '../../../platform/db/columns';
import type { Db } from '../../../platform/db/database';
import { fetchPage, matchesSearch } from '../../../platform/db/lists';
import type { Caller } from '../../../platform/http/access';
import { isInAdminCountries } from '../../../platform/http/scope';
import { accounts, isMember } from '../../accounts';
import { webinarAttendance, webinarEnrolments } from '../tables';

export async function loadAttendeePage(
  db: Db,
  admin: Caller,
  webinarId: number,
  { page, search, allVets }: { page: number; search: string[]; allVets?: boolean },
): Promise<Paged<Attendee>> {
  const condition = and(
    isInAdminCountries(admin, accounts.country),
    allVets ? isMember : isEnrolledOrPresent(webinarId),
    matchesSearch(search, accounts.name, accounts.email, accounts.registrationNumber),
  );
  const rows = selectAttendees(db, webinarId, condition);
  return fetchPage(page, rows, db.$count(accounts, condition));
}

export const loadAllAttendees = (db: Db, admin: Caller, webinarId: number): Promise<Attendee[]> =>
  loadAttendees(
    db,
    webinarId,
    and(isInAdminCountries(admin, accounts.country), isEnrolledOrPresent(webinarId)),
  );

/** The accounts that match `condition`, sorted by name, with their attendance at this webinar. */
export async function loadAttendees(
  db: Db,
  webinarId: number,
  condition?: SQL,
): Promise<Attendee[]> {
  // Run as raw SQL, because Drizzle's mapping of thousands of rows would block the event loop.
  return (await db.execute<Attendee>(selectAttendees(db, webinarId, condition).getSQL())).rows;
}

function isEnrolledOrPresent(webinarId: number): SQL {
  const [enrolled, present] = [webinarEnrolments, webinarAttendance].map(
    (table) => sql`select ${table.accountId} from ${table} where ${table.webinarId} = ${webinarId}`,
  );
  return sql`${accounts.id} in (${enrolled} union ${present})`;
}

function selectAttendees(db: Db, webinarId: number, condition: SQL | undefined) {
  const matchesAccount = (table: typeof webinarEnrolments | typeof webinarAttendance) =>
    and(eq(table.webinarId, webinarId), eq(table.accountId, accounts.id));
  const { joinedAt, minutes, attended, correctedTo } = webinarAttendance;
  return db
    .select({
      user_id: sql<number>`${accounts.id}`.as('user_id'),
      full_name: sql<string>`${accounts.name}`.as('full_name'),
      email: accounts.email,
      registration_number: accounts.registrationNumber,
      country: sql<string>`coalesce(${accounts.country}, '')`.as('country'),
      enrolled: sql<boolean>`${webinarEnrolments.enrolledAt} is not null`.as('enrolled'),
      joined_at: sql<string | null>`${isoTimestampSql(joinedAt)}`.as('joined_at'),
      minutes,
      attended: sql<boolean>`coalesce(${attended}, false)`.as('attended'),
      corrected: sql<boolean>`${correctedTo} is not null`.as('corrected'),
    })
    .from(accounts)
    .leftJoin(webinarEnrolments, matchesAccount(webinarEnrolments))
    .leftJoin(webinarAttendance, matchesAccount(webinarAttendance))
    .where(condition)
    .orderBy(sql`fold(${accounts.name})`, accounts.id);
}
