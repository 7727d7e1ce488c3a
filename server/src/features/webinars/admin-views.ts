import type { Paged } from '@vetportal/contract/lists';
import type { AdminWebinar } from '@vetportal/contract/webinars-admin';
import { and, asc, desc, eq, gt, isNotNull, lte, not, sql, type SQL } from 'drizzle-orm';
import type { PgTable } from 'drizzle-orm/pg-core';
import type { Db } from '../../platform/db/database';
import { fetchPage, mapPage } from '../../platform/db/listing';
import { found } from '../../platform/errors';
import type { Files } from '../../platform/files/files';
import type { Platform } from '../../platform/platform';
import { countApprovedVetsIn } from '../accounts';
import { categories } from '../taxonomy';
import { detailColumns, toDetails, type DetailRow } from './details';
import { matchesFilters, type Filters } from './filters';
import { isPublished } from './finding';
import { itsCategory } from './summary';
import { webinarAttendance, webinarEnrolments, webinars } from './tables';

const countOf = (table: PgTable, ...conditions: SQL[]) =>
  sql<number>`(select count(*)::int from ${table} where ${and(...conditions)})`;

const counts = {
  enrolled: countOf(webinarEnrolments, eq(webinarEnrolments.webinarId, webinars.id)),
  joined: countOf(
    webinarAttendance,
    eq(webinarAttendance.webinarId, webinars.id),
    isNotNull(webinarAttendance.joinedAt),
  ),
  attended: countOf(
    webinarAttendance,
    eq(webinarAttendance.webinarId, webinars.id),
    eq(webinarAttendance.attended, true),
  ),
  approved: countApprovedVetsIn(webinars.countries),
};

export async function adminWebinars(
  { db, clock, files }: Platform,
  { tab, page, ...filters }: Filters & { tab?: 'PAST' | 'UPCOMING' | 'UNPUBLISHED'; page: number },
): Promise<Paged<AdminWebinar>> {
  const now = clock.now();
  const onTab = {
    PAST: and(isPublished, lte(webinars.endsAt, now)),
    UPCOMING: and(isPublished, gt(webinars.endsAt, now)),
    UNPUBLISHED: not(isPublished),
  };
  const wanted = and(tab && onTab[tab], matchesFilters(filters, now));
  const order = tab === 'PAST' ? desc : asc;
  const rows = selectWhere(db, wanted).orderBy(order(webinars.startsAt), order(webinars.id));
  const rowsOnPage = await fetchPage(page, rows, db.$count(webinars, wanted));
  return mapPage(rowsOnPage, (row) => toAdminWebinar(row, files, now));
}

export async function adminWebinar(
  { db, clock, files }: Platform,
  id: number,
): Promise<AdminWebinar> {
  const row = found(await selectWhere(db, eq(webinars.id, id)), 'webinar');
  return toAdminWebinar(row, files, clock.now());
}

const selectWhere = (db: Db, wanted: SQL | undefined) =>
  db
    .select({ ...detailColumns, ...counts })
    .from(webinars)
    .innerJoin(categories, itsCategory)
    .where(wanted);

function toAdminWebinar(
  row: DetailRow & Record<keyof typeof counts, number>,
  files: Files,
  now: Date,
): AdminWebinar {
  const { webinar, enrolled, approved, joined, attended } = row;
  const details = toDetails(row, files, now);
  return {
    ...details,
    // A draft never took place, so it is not past even if its date is.
    pastWebinar: details.pastWebinar && webinar.published,
    webinar_link: webinar.link,
    is_published: webinar.published ? 'PUBLISHED' : 'UNPUBLISHED',
    enrollment_ratio: `${enrolled}/${approved}`,
    enrolled_count: enrolled,
    joined_count: joined,
    attended_count: attended,
  };
}
