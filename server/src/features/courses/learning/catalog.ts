import type { Validated } from '@vetportal/contract/call';
import { creditRanges, lengthRanges } from '@vetportal/contract/catalog-filters';
import type { CourseSummary } from '@vetportal/contract/course-card';
import type { exploreCourses } from '@vetportal/contract/learning';
import type { Paged } from '@vetportal/contract/lists';
import type { ContentOrder } from '@vetportal/contract/orders';
import { and, count, desc, eq, gt, isNotNull, lte, or, sql, type SQL } from 'drizzle-orm';
import type { Db } from '../../../platform/db/database';
import { fetchPage, isAnyOf, isWithin, mapPage } from '../../../platform/db/lists';
import {
  toPageable,
  prepareQuery,
  prepareUnmappedQuery,
  pagePlaceholders,
} from '../../../platform/db/prepared';
import { expectOne } from '../../../platform/db/rows';
import {
  selectIdsSql,
  matchesAllWords,
  joinRowsSql,
  joinTextsSql,
} from '../../../platform/db/search';
import type { Caller } from '../../../platform/http/access';
import type { Platform } from '../../../platform/platform';
import { categories, categoryContains, inCategories } from '../../taxonomy';
import { getCourseOrder, joinedSecondsSql, lengthJoin, ratingJoin } from '../course-order';
import {
  selectCourseIdsByWord,
  hasAnyCreator,
  detailsAndCreatorsSql,
} from '../search/list-filters';
import { courses } from '../tables';
import { isVisible, requireVisibleCourse, type EnrolmentKey } from './access';
import { enrolmentJoin, isBookmarkedBy, isOfferedIn, toCourseCardResponse } from './cards';
import { newestFirst, selectCards, vetIdParam } from './cards';
import { courseBookmarks, enrolments } from './tables';

type CatalogFilters = Validated<typeof exploreCourses, 'body'>;

const isEnrolled = eq(enrolments.accountId, vetIdParam);
const isOffered = isOfferedIn(sql.placeholder('country'));

/** A visitor has no id. */
type Viewer = Pick<Caller, 'country'> & { id: number | null };

const toQueryParams = (vet: Viewer) => ({ vetId: vet.id, country: vet.country ?? 'India' });

const selectIdsByWord = (word: string) => [
  ...selectCourseIdsByWord(word),
  selectIdsSql(courses.id, categoryContains(courses.categoryId, word)),
];
const searchTextSql = joinTextsSql(
  detailsAndCreatorsSql,
  joinRowsSql(sql`fold(${categories.name})`, categories, eq(categories.id, courses.categoryId)),
);

function isInAnyRange(
  value: SQL,
  ranges: (readonly [above: number, upTo: number | null])[] = [],
): SQL | undefined {
  return or(
    ...ranges.map(([above, upTo]) =>
      and(gt(value, above), upTo === null ? undefined : lte(value, upTo)),
    ),
  );
}

/** Rounded to the minute, as the cards show it. */
const shownSecondsSql = sql`(${joinedSecondsSql} + 30) / 60 * 60`;

function filtersSql(filters: CatalogFilters, now: Date): SQL | undefined {
  return and(
    filters.bookmarked ? isBookmarkedBy(vetIdParam) : undefined,
    matchesAllWords(courses.id, filters.search_value, selectIdsByWord, searchTextSql),
    inCategories(courses.categoryId, filters.course_category),
    isAnyOf(courses.species, filters.course_species),
    isAnyOf(courses.language, filters.course_language),
    hasAnyCreator(filters.course_author),
    isInAnyRange(
      shownSecondsSql,
      filters.course_length?.map((name) => lengthRanges[name]),
    ),
    isInAnyRange(
      sql`coalesce(${courses.credit}, 0)`,
      filters.course_credit?.map((name) => creditRanges[name]),
    ),
    isWithin(courses.publishedAt, filters.show_content_from, now),
  );
}

const unfinishedFirst = [isNotNull(enrolments.finishedAt), desc(enrolments.lastActiveAt)];

const tabs = {
  explore: { where: isOffered, order: newestFirst },
  // Not limited by country: a vet can bookmark another country's course through a direct link.
  bookmarked: { where: isVisible, order: newestFirst },
  mine: { where: isEnrolled, order: [...unfinishedFirst, ...newestFirst] },
};

function prepareListQueries(tab: keyof typeof tabs, filter?: SQL, sort?: ContentOrder) {
  const where = and(tabs[tab].where, filter);
  const options = { once: filter !== undefined || sort !== undefined };
  const order = sort ? [...getCourseOrder(sort), ...newestFirst] : tabs[tab].order;
  const selectRows = (db: Db) =>
    selectCards(db, vetIdParam)
      .leftJoin(...lengthJoin)
      .leftJoin(...ratingJoin)
      .where(where)
      .orderBy(...order)
      .limit(pagePlaceholders.limit)
      .offset(pagePlaceholders.offset);
  return {
    rows: options.once ? prepareQuery(selectRows, options) : prepareUnmappedQuery(selectRows),
    total: prepareQuery(
      (db) =>
        db
          .select({ count: count() })
          .from(courses)
          .leftJoin(enrolments, enrolmentJoin(vetIdParam))
          .leftJoin(...lengthJoin)
          .where(where),
      options,
    ),
  };
}

const unfilteredQueries = {
  explore: prepareListQueries('explore'),
  mine: prepareListQueries('mine'),
};

export async function listCourses(
  { db, files, clock }: Platform,
  vet: Viewer,
  filters: CatalogFilters,
  page: number,
): Promise<Paged<CourseSummary>> {
  const tab =
    filters.all_courses === false ? 'mine' : filters.bookmarked ? 'bookmarked' : 'explore';
  const filter = filtersSql(filters, clock.now());
  const list =
    filter || filters.sort || tab === 'bookmarked'
      ? prepareListQueries(tab, filter, filters.sort)
      : unfilteredQueries[tab];
  const values = toQueryParams(vet);
  const rows = toPageable((range) => list.rows(db, { ...values, ...range }));
  const total = list.total(db, values).then((countRows) => expectOne(countRows).count);
  return mapPage(await fetchPage(page, rows, total), (row) => toCourseCardResponse(files, row));
}

export async function setBookmark(
  db: Db,
  enrolmentKey: EnrolmentKey,
  bookmarked: boolean,
): Promise<void> {
  const { id: courseId } = await requireVisibleCourse(db, enrolmentKey);
  if (bookmarked) {
    await db
      .insert(courseBookmarks)
      .values({ accountId: enrolmentKey.vetId, courseId })
      .onConflictDoNothing();
  } else {
    await db
      .delete(courseBookmarks)
      .where(
        and(
          eq(courseBookmarks.accountId, enrolmentKey.vetId),
          eq(courseBookmarks.courseId, courseId),
        ),
      );
  }
}
