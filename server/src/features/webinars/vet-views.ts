import { dayjs } from '@vetportal/contract/dayjs';
import type { Paged } from '@vetportal/contract/lists';
import type { VetWebinar } from '@vetportal/contract/webinars';
import { formatUtcDay, linkGraceMinutes } from '@vetportal/contract/webinars-schedule';
import { and, eq, gt, lte, or, sql, type SQL } from 'drizzle-orm';
import type { Db } from '../../platform/db/database';
import { fetchPage, mapPage } from '../../platform/db/lists';
import { prepareQuery } from '../../platform/db/prepared';
import { firstOrNotFound } from '../../platform/errors';
import type { Files } from '../../platform/files/files';
import type { Caller } from '../../platform/http/access';
import type { Platform } from '../../platform/platform';
import { recordingCourseSql } from '../courses';
import { hasEvaluatedSql } from '../evaluations';
import { categories } from '../taxonomy';
import { detailColumns, toDetailsResponse, toYesOrNo, type DetailRow } from './details';
import { getWebinarOrder, matchesFilters, type WebinarFilters } from './filters';
import { isPublished } from './find-webinar';
import { isCategoryOfWebinar, isOfferedIn } from './summary';
import { webinarAttendance, webinarEnrolments, webinars } from './tables';

type Participation<T> = Record<'enrolled' | 'joined' | 'attended', T>;

/** Correlated subqueries for whether the vet enrolled in, joined and attended each webinar. */
export function getParticipationSql(vet: Pick<Caller, 'id'>): Participation<SQL<boolean>> {
  const existsSql = (
    table: typeof webinarEnrolments | typeof webinarAttendance,
    extraCondition?: SQL,
  ) =>
    sql<boolean>`exists (select from ${table}
      where ${and(eq(table.webinarId, webinars.id), eq(table.accountId, vet.id), extraCondition)})`;
  return {
    enrolled: existsSql(webinarEnrolments),
    joined: existsSql(webinarAttendance, sql`${webinarAttendance.joinedAt} is not null`),
    attended: existsSql(webinarAttendance, eq(webinarAttendance.attended, true)),
  };
}

/** Webinars of the vet's country, plus others they enrolled in or attended by a direct link. */
export function isListedForVet(vet: Caller): SQL | undefined {
  const { enrolled, attended } = getParticipationSql(vet);
  return and(isPublished, or(isOfferedIn(vet.country ?? 'India'), enrolled, attended));
}

export async function loadVetWebinarPage(
  { db, clock, files }: Platform,
  vet: Caller,
  {
    tab,
    page,
    ...filters
  }: WebinarFilters & { tab: 'upcoming' | 'register' | 'past'; page: number },
): Promise<Paged<VetWebinar>> {
  const now = clock.now();
  const { enrolled, joined } = getParticipationSql(vet);
  const isUpcoming = gt(webinars.endsAt, now);
  // The card shows the meeting link, so it stays listed for a while in case the meeting overruns.
  const linkCutoff = dayjs.utc(now).subtract(linkGraceMinutes, 'minute').toDate();
  const stillHasLink = and(joined, gt(webinars.endsAt, linkCutoff));
  const tabConditions = {
    upcoming: isUpcoming,
    register: and(enrolled, or(isUpcoming, stillHasLink)),
    past: lte(webinars.endsAt, now),
  };
  const condition = and(isListedForVet(vet), tabConditions[tab], matchesFilters(filters, now));

  const rows = selectVetWebinars(db, vet, condition).orderBy(
    ...getWebinarOrder(filters, tab === 'past'),
  );
  const rowsOnPage = await fetchPage(page, rows, db.$count(webinars, condition));
  return mapPage(rowsOnPage, (row) => toVetWebinar(row, files, now));
}

export async function loadVetWebinar(
  { db, clock, files }: Platform,
  vet: Caller,
  id: number,
): Promise<VetWebinar> {
  const rows = await selectVetWebinars(db, vet, and(isPublished, eq(webinars.id, id)));
  return toVetWebinar(firstOrNotFound(rows, 'webinar'), files, clock.now());
}

/** Every open page polls this, so it is a single prepared look-up by primary key. */
export const loadRevisions = prepareQuery((db) =>
  db
    .select({ webinar_id: webinars.id, revision: webinars.revision })
    .from(webinars)
    .where(and(isPublished, sql`${webinars.id} = any(${sql.placeholder('ids')}::int[])`)),
);

const selectVetWebinars = (db: Db, vet: Caller, condition: SQL | undefined) =>
  db
    .select({
      ...detailColumns,
      ...getParticipationSql(vet),
      recordingCourse: recordingCourseSql(webinars.id, vet.country ?? 'India'),
      evaluated: hasEvaluatedSql(vet.id, { kind: 'webinar', id: webinars.id }),
    })
    .from(webinars)
    .innerJoin(categories, isCategoryOfWebinar)
    .where(condition);

function toVetWebinar(
  row: DetailRow & Participation<boolean> & { evaluated: boolean },
  files: Files,
  now: Date,
): VetWebinar {
  const teasers = row.teasers.filter(({ releaseDay }) => releaseDay <= formatUtcDay(now));
  return {
    ...toDetailsResponse({ ...row, teasers }, files, now),
    register: toYesOrNo(row.enrolled),
    joined: toYesOrNo(row.joined),
    attended: toYesOrNo(row.attended),
    evaluated: row.evaluated,
  };
}
