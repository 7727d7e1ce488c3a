import { dayjs } from '@vetportal/contract/dayjs';
import type { Paged } from '@vetportal/contract/lists';
import type { VetWebinar } from '@vetportal/contract/webinars';
import { dayOf, linkKeptMinutes } from '@vetportal/contract/webinars-schedule';
import { and, asc, desc, eq, gt, lte, or, sql, type SQL } from 'drizzle-orm';
import type { Db } from '../../platform/db/database';
import { fetchPage, mapPage } from '../../platform/db/listing';
import { prepared } from '../../platform/db/prepared';
import { found } from '../../platform/errors';
import type { Files } from '../../platform/files/files';
import type { Caller } from '../../platform/http/access';
import type { Platform } from '../../platform/platform';
import { categories } from '../taxonomy';
import { detailColumns, toDetails, toYesOrNo, type DetailRow } from './details';
import { matchesFilters, type Filters } from './filters';
import { isPublished } from './finding';
import { itsCategory, offeredIn } from './summary';
import { webinarAttendance, webinarEnrolments, webinars } from './tables';

type Standing<T> = Record<'enrolled' | 'joined' | 'attended', T>;

/** Correlated subqueries for whether the vet enrolled in, joined and attended each webinar. */
export function standingOf(vet: Pick<Caller, 'id'>): Standing<SQL<boolean>> {
  const has = (table: typeof webinarEnrolments | typeof webinarAttendance, also?: SQL) =>
    sql<boolean>`exists (select from ${table}
      where ${and(eq(table.webinarId, webinars.id), eq(table.accountId, vet.id), also)})`;
  return {
    enrolled: has(webinarEnrolments),
    joined: has(webinarAttendance, sql`${webinarAttendance.joinedAt} is not null`),
    attended: has(webinarAttendance, eq(webinarAttendance.attended, true)),
  };
}

/** Webinars of the vet's country, plus others they enrolled in or attended by a direct link. */
export function isListedFor(vet: Caller): SQL | undefined {
  const { enrolled, attended } = standingOf(vet);
  return and(isPublished, or(offeredIn(vet.country ?? 'India'), enrolled, attended));
}

export async function vetWebinars(
  { db, clock, files }: Platform,
  vet: Caller,
  { tab, page, ...filters }: Filters & { tab: 'upcoming' | 'register' | 'past'; page: number },
): Promise<Paged<VetWebinar>> {
  const now = clock.now();
  const { enrolled, joined } = standingOf(vet);
  const toCome = gt(webinars.endsAt, now);
  // The card shows the meeting link, so it stays listed for a while in case the meeting overruns.
  const keptSince = dayjs.utc(now).subtract(linkKeptMinutes, 'minute').toDate();
  const overrunning = and(joined, gt(webinars.endsAt, keptSince));
  const onTab = {
    upcoming: toCome,
    register: and(enrolled, or(toCome, overrunning)),
    past: lte(webinars.endsAt, now),
  };
  const wanted = and(isListedFor(vet), onTab[tab], matchesFilters(filters, now));
  const order = tab === 'past' ? desc : asc;
  const rows = selectFor(db, vet, wanted).orderBy(order(webinars.startsAt), order(webinars.id));
  const rowsOnPage = await fetchPage(page, rows, db.$count(webinars, wanted));
  return mapPage(rowsOnPage, (row) => toVetWebinar(row, files, now));
}

export async function vetWebinar(
  { db, clock, files }: Platform,
  vet: Caller,
  id: number,
): Promise<VetWebinar> {
  const rows = await selectFor(db, vet, and(isPublished, eq(webinars.id, id)));
  return toVetWebinar(found(rows, 'webinar'), files, clock.now());
}

/** Every open page polls this, so it is a single prepared look-up by primary key. */
export const loadRevisions = prepared((db) =>
  db
    .select({ webinar_id: webinars.id, revision: webinars.revision })
    .from(webinars)
    .where(and(isPublished, sql`${webinars.id} = any(${sql.placeholder('ids')}::int[])`)),
);

const selectFor = (db: Db, vet: Caller, wanted: SQL | undefined) =>
  db
    .select({ ...detailColumns, ...standingOf(vet) })
    .from(webinars)
    .innerJoin(categories, itsCategory)
    .where(wanted);

function toVetWebinar(row: DetailRow & Standing<boolean>, files: Files, now: Date): VetWebinar {
  const teasers = row.teasers.filter(({ releaseDay }) => releaseDay <= dayOf(now));
  return {
    ...toDetails({ ...row, teasers }, files, now),
    register: toYesOrNo(row.enrolled),
    joined: toYesOrNo(row.joined),
    attended: toYesOrNo(row.attended),
  };
}
