import type { Paged } from '@vetportal/contract/lists';
import type { Attendee } from '@vetportal/contract/webinars-attendance';
import { and, eq, sql, type SQL } from 'drizzle-orm';
import type { Db } from '../../../platform/db/database';
import { fetchPage, mapPage, matchesSearch } from '../../../platform/db/listing';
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
  return mapPage(await fetchPage(page, rows, db.$count(accounts, wanted)), toAttendee);
}

export const allAttendees = (db: Db, webinarId: number): Promise<Attendee[]> =>
  vetsAt(db, webinarId, tookPartIn(webinarId));

/** The `wanted` accounts by name, each with what is known of them at this webinar. */
export async function vetsAt(db: Db, webinarId: number, wanted?: SQL): Promise<Attendee[]> {
  return (await selectVets(db, webinarId, wanted)).map(toAttendee);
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
  const { id, name, email, registrationNumber, country } = accounts;
  const { joinedAt, minutes, attended, correctedTo } = webinarAttendance;
  return db
    .select({
      vet: { id, name, email, registrationNumber, country },
      enrolledAt: webinarEnrolments.enrolledAt,
      joinedAt,
      minutes,
      attended,
      correctedTo,
    })
    .from(accounts)
    .leftJoin(webinarEnrolments, theirs(webinarEnrolments))
    .leftJoin(webinarAttendance, theirs(webinarAttendance))
    .where(wanted)
    .orderBy(sql`fold(${name})`, id);
}

function toAttendee({ vet, ...row }: Awaited<ReturnType<typeof selectVets>>[number]): Attendee {
  return {
    user_id: vet.id,
    full_name: vet.name,
    email: vet.email,
    registration_number: vet.registrationNumber,
    country: vet.country ?? '',
    enrolled: row.enrolledAt !== null,
    joined_at: row.joinedAt?.toISOString() ?? null,
    minutes: row.minutes,
    attended: row.attended ?? false,
    corrected: row.correctedTo !== null,
  };
}
