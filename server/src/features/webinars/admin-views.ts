import type { Paged } from '@vetportal/contract/lists';
import type { AdminWebinar } from '@vetportal/contract/webinars-admin';
import { and, eq, gt, isNotNull, lte, not, sql, type SQL } from 'drizzle-orm';
import type { PgTable } from 'drizzle-orm/pg-core';
import type { Db } from '../../platform/db/database';
import { fetchPage, mapPage } from '../../platform/db/lists';
import { firstOrNotFound } from '../../platform/errors';
import type { Files } from '../../platform/files/files';
import type { Caller } from '../../platform/http/access';
import type { Platform } from '../../platform/platform';
import { approvedVetCountSql } from '../accounts';
import { certificates, isValidForActivity } from '../certificates';
import { recordingCourseSql } from '../courses';
import { toContentAccessResponse } from '../speakers';
import { categories } from '../taxonomy';
import { detailColumns, toDetailsResponse } from './details';
import { getWebinarOrder, matchesFilters, type WebinarFilters } from './filters';
import { isPublished } from './find-webinar';
import { isWebinarInScope, webinarAccessColumns } from './scope';
import { isCategoryOfWebinar } from './summary';
import { webinarAttendance, webinarEnrolments, webinars } from './tables';

const countSql = (table: PgTable, ...conditions: SQL[]) =>
  sql<number>`(select count(*)::int from ${table} where ${and(...conditions)})`;

const countColumns = {
  enrolled: countSql(webinarEnrolments, eq(webinarEnrolments.webinarId, webinars.id)),
  joined: countSql(
    webinarAttendance,
    eq(webinarAttendance.webinarId, webinars.id),
    isNotNull(webinarAttendance.joinedAt),
  ),
  attended: countSql(
    webinarAttendance,
    eq(webinarAttendance.webinarId, webinars.id),
    eq(webinarAttendance.attended, true),
  ),
  hasCertificates: sql<boolean>`exists (select from ${certificates}
    where ${isValidForActivity({ kind: 'webinar', id: webinars.id })})`,
  approved: approvedVetCountSql(webinars.countries),
};

export async function loadAdminWebinarPage(
  { db, clock, files }: Platform,
  caller: Caller,
  {
    tab,
    page,
    ...filters
  }: WebinarFilters & { tab?: 'PAST' | 'UPCOMING' | 'UNPUBLISHED'; page: number },
): Promise<Paged<AdminWebinar>> {
  const now = clock.now();
  const tabConditions = {
    PAST: and(isPublished, lte(webinars.endsAt, now)),
    UPCOMING: and(isPublished, gt(webinars.endsAt, now)),
    UNPUBLISHED: not(isPublished),
  };
  const condition = and(
    isWebinarInScope(caller),
    tab && tabConditions[tab],
    matchesFilters(filters, now),
  );

  const rows = selectAdminWebinars(db, condition).orderBy(
    ...getWebinarOrder(filters, tab === 'PAST'),
  );
  const rowsOnPage = await fetchPage(page, rows, db.$count(webinars, condition));
  return mapPage(rowsOnPage, (row) => toAdminWebinar(row, caller, files, now));
}

export async function loadAdminWebinar(
  { db, clock, files }: Platform,
  caller: Caller,
  id: number,
): Promise<AdminWebinar> {
  const row = firstOrNotFound(await selectAdminWebinars(db, eq(webinars.id, id)), 'webinar');
  return toAdminWebinar(row, caller, files, clock.now());
}

const selectAdminWebinars = (db: Db, condition: SQL | undefined) =>
  db
    .select({
      ...detailColumns,
      ...countColumns,
      recordingCourse: recordingCourseSql(webinars.id),
      access: webinarAccessColumns,
    })
    .from(webinars)
    .leftJoin(categories, isCategoryOfWebinar)
    .where(condition);

function toAdminWebinar(
  row: Awaited<ReturnType<typeof selectAdminWebinars>>[number],
  caller: Caller,
  files: Files,
  now: Date,
): AdminWebinar {
  const { webinar, enrolled, approved, joined, attended } = row;
  const details = toDetailsResponse(row, files, now);
  return {
    ...details,
    // A draft never took place, so it is not past even if its date is.
    pastWebinar: details.pastWebinar && webinar.published,
    // An admin must see that there is one, even while it is being converted.
    sas_recordedvideo_path: files.url(webinar.recording) ?? details.sas_recordedvideo_path,
    webinar_link: webinar.link,
    is_published: webinar.published ? 'PUBLISHED' : 'UNPUBLISHED',
    enrollment_ratio: `${enrolled}/${approved}`,
    enrolled_count: enrolled,
    joined_count: joined,
    attended_count: attended,
    has_certificates: row.hasCertificates,
    ...toContentAccessResponse(caller, row.access),
  };
}
