import type { Checked } from '@vetportal/contract/call';
import type { CourseSummary } from '@vetportal/contract/course-card';
import type { exploreCourses } from '@vetportal/contract/learning';
import type { Paged } from '@vetportal/contract/lists';
import { and, count, desc, eq, isNotNull, sql, type SQL } from 'drizzle-orm';
import type { Db } from '../../../platform/db/database';
import { fetchPage, isAnyOf, isWithin, mapPage } from '../../../platform/db/listing';
import { pageOfPrepared, prepared, thePage } from '../../../platform/db/prepared';
import { only } from '../../../platform/db/rows';
import { idsWhere, isFound, joinRows, joinTexts } from '../../../platform/db/search';
import type { Caller } from '../../../platform/http/access';
import type { Platform } from '../../../platform/platform';
import { categories, categoryHolds, inCategories } from '../../taxonomy';
import { inTitleOrCreators, isByAnyOf, titleAndCreators } from '../finding';
import { courses } from '../tables';
import { isVisible, visibleCourse, type Seat } from './access';
import { cardOnWire, isBookmarkedBy, isEnrolmentOf, isOfferedIn } from './cards';
import { newestFirst, selectCards, theVet } from './cards';
import { courseBookmarks, enrolments } from './tables';

type Wanted = Checked<typeof exploreCourses, 'body'>;

const isEnrolled = eq(enrolments.accountId, theVet);
const isOffered = isOfferedIn(sql.placeholder('country'));
const valuesFor = (vet: Caller) => ({ vetId: vet.id, country: vet.country ?? 'India' });

const placesOf = (word: string) => [
  ...inTitleOrCreators(word),
  idsWhere(courses.id, categoryHolds(courses.categoryId, word)),
];
const courseText = joinTexts(
  titleAndCreators,
  joinRows(sql`fold(${categories.name})`, categories, eq(categories.id, courses.categoryId)),
);

function matches(wanted: Wanted, now: Date): SQL | undefined {
  return and(
    wanted.bookmarked ? isBookmarkedBy(theVet) : undefined,
    isFound(courses.id, wanted.search_value, placesOf, courseText),
    inCategories(courses.categoryId, wanted.course_category),
    isAnyOf(courses.species, wanted.course_species),
    isAnyOf(courses.language, wanted.course_language),
    isByAnyOf(wanted.course_author),
    isWithin(courses.publishedAt, wanted.show_content_from, now),
  );
}

const unfinishedFirst = [isNotNull(enrolments.finishedAt), desc(enrolments.lastActiveAt)];

const tabs = {
  explore: { where: isOffered, order: newestFirst },
  // Not limited by country: a vet can bookmark another country's course through a direct link.
  bookmarked: { where: isVisible, order: newestFirst },
  mine: { where: isEnrolled, order: [...unfinishedFirst, ...newestFirst] },
};

function listOf(tab: keyof typeof tabs, filter?: SQL) {
  const where = and(tabs[tab].where, filter);
  const options = { once: filter !== undefined };
  return {
    rows: prepared(
      (db) =>
        selectCards(db, theVet)
          .where(where)
          .orderBy(...tabs[tab].order)
          .limit(thePage.limit)
          .offset(thePage.offset),
      options,
    ),
    total: prepared(
      (db) =>
        db
          .select({ count: count() })
          .from(courses)
          .leftJoin(enrolments, isEnrolmentOf(theVet))
          .where(where),
      options,
    ),
  };
}

const unfiltered = { explore: listOf('explore'), mine: listOf('mine') };

export async function listCourses(
  { db, files, clock }: Platform,
  vet: Caller,
  wanted: Wanted,
  page: number,
): Promise<Paged<CourseSummary>> {
  const tab = wanted.all_courses === false ? 'mine' : wanted.bookmarked ? 'bookmarked' : 'explore';
  const filter = matches(wanted, clock.now());
  const list = filter || tab === 'bookmarked' ? listOf(tab, filter) : unfiltered[tab];
  const values = valuesFor(vet);
  const rows = pageOfPrepared((range) => list.rows(db, { ...values, ...range }));
  const total = list.total(db, values).then((counted) => only(counted).count);
  return mapPage(await fetchPage(page, rows, total), (row) => cardOnWire(files, row));
}

export async function setBookmark(db: Db, seat: Seat, marked: boolean): Promise<void> {
  const { id: courseId } = await visibleCourse(db, seat);
  if (marked) {
    await db
      .insert(courseBookmarks)
      .values({ accountId: seat.vetId, courseId })
      .onConflictDoNothing();
  } else {
    await db
      .delete(courseBookmarks)
      .where(
        and(eq(courseBookmarks.accountId, seat.vetId), eq(courseBookmarks.courseId, courseId)),
      );
  }
}
