import type { Paged } from '@vetportal/contract/lists';
import type { Attendee } from '@vetportal/contract/webinars-attendance';
import { and, eq, sql, type SQL } from 'drizzle-orm';
import { isoText } from '../../../platform/db/columns';
import type { Db } from '../../../platform/db/database';
import { fetchPage, matchesSearch } from '../../../platform/db/listing';
import { accounts } from '../../accounts';
import { webinarAttendance, webinarEnrolments } from '../tables';

export async function attendeePage(
  db: Db,
  webinarId: number,
  { page, search }: { page: number; search: string[] },
): Promise<Paged<Attendee>> {
  const wanted = and(
    tookPartIn(webinarId),
    matchesSearch(search, accounts.name, accounts.email, accounts.registrationNumber),
  );
  const rows = selectVets(db, webinarId, wanted);
  return fetchPage(page, rows, db.$count(accounts, wanted));
}

export const allAttendees = (db: Db, webinarId: number): Promise<Attendee[]> =>
  vetsAt(db, webinarId, tookPartIn(webinarId));

/** The accounts that match `condition`, sorted by name, with their attendance at this webinar. */
export async function vetsAt(db: Db, webinarId: number, wanted?: SQL): Promise<Attendee[]> {
  // Run as raw SQL, because Drizzle's mapping of thousands of rows would block the event loop.
  return (await db.execute<Attendee>(selectVets(db, webinarId, wanted).getSQL())).rows;
}

function tookPartIn(webinarId: number): SQL {
  const [enrolled, present] = [webinarEnrolments, webinarAttendance].map(
    (table) => sql`select ${table.accountId} from ${table} where ${table.webinarId} = ${webinarId}`,
  );
  return sql`${accounts.id} in (${enrolled} union ${present})`;
}

function selectVets(db: Db, webinarId: number, wanted: SQL | undefined) {
  const theirs = (table: typeof webinarEnrolments | typeof webinarAttendance) =>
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
      joined_at: sql<string | null>`${isoText(joinedAt)}`.as('joined_at'),
      minutes,
      attended: sql<boolean>`coalesce(${attended}, false)`.as('attended'),
      corrected: sql<boolean>`${correctedTo} is not null`.as('corrected'),
    })
    .from(accounts)
    .leftJoin(webinarEnrolments, theirs(webinarEnrolments))
    .leftJoin(webinarAttendance, theirs(webinarAttendance))
    .where(wanted)
    .orderBy(sql`fold(${accounts.name})`, accounts.id);
}
