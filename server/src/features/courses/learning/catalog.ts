import type { Answer, Checked } from '@vetportal/contract/call';
import { countries } from '@vetportal/contract/countries';
import type { CourseSummary } from '@vetportal/contract/course-card';
import type { courseFilters, exploreCourses } from '@vetportal/contract/learning';
import { periods, type Paged } from '@vetportal/contract/lists';
import { and, count, desc, eq, exists, inArray, isNotNull, or, sql, type SQL } from 'drizzle-orm';
import type { Db } from '../../../platform/db/database';
import { asOptions, fetchPage, isAnyOf, isWithin } from '../../../platform/db/listing';
import { mapPage, matchesSearch } from '../../../platform/db/listing';
import { only } from '../../../platform/db/rows';
import type { Caller } from '../../../platform/http/access';
import type { Platform } from '../../../platform/platform';
import { categories } from '../../taxonomy';
import { courses, creators } from '../tables';
import { isVisible, visibleCourse, type Seat } from './access';
import { cardOnWire, isBookmarkedBy, isEnrolmentOf, isOfferedIn } from './cards';
import { newestFirst, selectCards } from './cards';
import { courseBookmarks, enrolments } from './tables';

type Wanted = Checked<typeof exploreCourses, 'body'>;

const isEnrolled = isNotNull(enrolments.id);
const isOfferedTo = (vet: Caller) => isOfferedIn(vet.country ?? 'India');

function matches(db: Db, wanted: Wanted, now: Date): SQL | undefined {
  const ofCourse = eq(creators.courseId, courses.id);
  const creatorNames = sql`(select string_agg(${creators.name}, ' ') from ${creators} where ${ofCourse})`;
  const byChosenCreator = db
    .select({ id: creators.id })
    .from(creators)
    .where(and(ofCourse, inArray(creators.name, wanted.course_author)));
  return and(
    matchesSearch(wanted.search_value, courses.title, categories.name, creatorNames),
    isAnyOf(categories.name, wanted.course_category),
    isAnyOf(courses.species, wanted.course_species),
    isAnyOf(courses.language, wanted.course_language),
    wanted.course_author.length > 0 ? exists(byChosenCreator) : undefined,
    isWithin(courses.publishedAt, wanted.show_content_from, now),
  );
}

export async function listCourses(
  { db, files, clock }: Platform,
  vet: Caller,
  wanted: Wanted,
  page: number,
): Promise<Paged<CourseSummary>> {
  const mine = wanted.all_courses === false;
  // A bookmark must lead somewhere, even if a direct link brought the vet to another country's course.
  const toExplore = wanted.bookmarked ? isVisible : isOfferedTo(vet);
  const where = and(
    mine ? isEnrolled : toExplore,
    wanted.bookmarked ? isBookmarkedBy(vet.id) : undefined,
    matches(db, wanted, clock.now()),
  );
  const unfinishedFirst = [isNotNull(enrolments.finishedAt), desc(enrolments.lastActiveAt)];
  const rows = selectCards(db, vet.id)
    .where(where)
    .orderBy(...(mine ? unfinishedFirst : []), ...newestFirst);
  const total = db
    .select({ count: count() })
    .from(courses)
    .innerJoin(categories, eq(categories.id, courses.categoryId))
    .leftJoin(enrolments, isEnrolmentOf(vet.id))
    .where(where)
    .then((counted) => only(counted).count);
  return mapPage(await fetchPage(page, rows, total), (row) => cardOnWire(files, row));
}

/** Only what some course in one of the vet's lists has, so that no option is a dead end. */
export async function filterOptions(db: Db, vet: Caller): Promise<Answer<typeof courseFilters>> {
  const rows = await db
    .selectDistinct({
      categoryId: categories.id,
      category: categories.name,
      creator: creators.name,
      species: courses.species,
      language: courses.language,
    })
    .from(courses)
    .innerJoin(categories, eq(categories.id, courses.categoryId))
    .innerJoin(creators, eq(creators.courseId, courses.id))
    .leftJoin(enrolments, isEnrolmentOf(vet.id))
    .where(or(isOfferedTo(vet), isEnrolled));
  const distinct = (column: 'creator' | 'species' | 'language') =>
    [...new Set(rows.map((row) => row[column]))].sort((a, b) => a.localeCompare(b, 'en'));
  return {
    duration: asOptions(periods),
    course_category: [...new Map(rows.map((row) => [row.categoryId, row.category]))]
      .map(([id, name]) => ({ category_id: id, category_name: name }))
      .sort((a, b) => a.category_name.localeCompare(b.category_name, 'en')),
    course_author: distinct('creator').map((name) => ({ speaker_name: name })),
    course_species: asOptions(distinct('species')),
    language: asOptions(distinct('language')),
    country: asOptions(countries),
  };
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
