import type { Country } from '@vetportal/contract/countries';
import type { CourseSummary } from '@vetportal/contract/course-card';
import { and, desc, eq, isNull, sql, type Placeholder, type SQL } from 'drizzle-orm';
import type { Db } from '../../../platform/db/database';
import { prepareQuery } from '../../../platform/db/prepared';
import type { Files } from '../../../platform/files/files';
import type { Platform } from '../../../platform/platform';
import { tallyAverageSql, tallies } from '../../../platform/tallies/tables';
import { inlineKind, liveTallies, settleTallies } from '../../../platform/tallies/tallies';
import { categories } from '../../taxonomy';
import { formatCourseDuration } from '../durations';
import { courses, creators, lessons } from '../tables';
import { courseTallies } from '../tallies';
import { calculatePercentage } from './percentage';
import { completions, courseBookmarks, enrolments } from './tables';

/** A placeholder for prepared statements. Its value is null for a visitor. */
export const vetIdParam = sql.placeholder('vetId');

type VetId = number | Placeholder;

export function isOfferedIn(country: Country | Placeholder): SQL {
  return sql`(${courses.published} and ${country} = any(${courses.countries}))`;
}

/** Joins a course to one vet's enrolment in it. */
export function enrolmentJoin(vetId: VetId): SQL | undefined {
  return and(eq(enrolments.courseId, courses.id), eq(enrolments.accountId, vetId));
}

export function isBookmarkedBy(vetId: VetId): SQL<boolean> {
  return sql<boolean>`exists (select from ${courseBookmarks}
    where ${courseBookmarks.courseId} = ${courses.id} and ${courseBookmarks.accountId} = ${vetId})`;
}

const ratingTotals = { count: sql`sum(${liveTallies.count})`, sum: sql`sum(${liveTallies.sum})` };

/**
 * The average rating of the course in the outer query, or 0 if it has none. That query must have a
 * join, or Drizzle leaves the column names unqualified.
 */
export const averageRatingSql = sql<number>`(
  select coalesce(${tallyAverageSql(ratingTotals)}, 0)::float8 from ${liveTallies}
  where (${liveTallies.kind}, ${liveTallies.scope}, ${liveTallies.label}) = (${inlineKind(courseTallies.rating)}, '', '')
    and ${liveTallies.item} = ${courses.id})`;

/** The length of the course in the outer query, which must have a join too. */
export const courseSecondsSql = sql<number>`(
  select coalesce(sum(${lessons.seconds}), 0)::int from ${lessons} where ${lessons.courseId} = ${courses.id})`;

export const newestFirst = [desc(courses.publishedAt), desc(courses.id)];

/** Courses with all that their cards show, joined to `categories` and the vet's `enrolments`. */
export function selectCards(db: Db, vetId: VetId) {
  const lessonsJoin = eq(lessons.courseId, courses.id);
  const { id, title, subtitle, description, language, species, countries, image, published } =
    courses;
  return db
    .select({
      ...{ id, title, subtitle, description, language, species, countries, image, published },
      credit: courses.credit,
      category: sql<string>`${categories.name}`.as('category'),
      creators: sql<CourseSummary['speaker']>`(
        select coalesce(json_agg(json_build_object(
          'speaker_name', ${creators.name},
          'speaker_qualification', ${creators.qualification},
          'speaker_description', ${creators.description}) order by ${creators.position}), '[]')
        from ${creators} where ${creators.courseId} = ${courses.id})`.as('creators'),
      seconds: courseSecondsSql.as('seconds'),
      lessons: sql<number>`(select count(*)::int from ${lessons} where ${lessonsJoin})`.as(
        'lessons',
      ),
      completed: sql<number>`(select count(*)::int from ${completions}
        where ${completions.enrolmentId} = ${enrolments.id})`.as('completed'),
      enrolled: sql<boolean>`${enrolments.id} is not null`.as('enrolled'),
      finished: sql<boolean>`${enrolments.finishedAt} is not null`.as('finished'),
      bookmarked: isBookmarkedBy(vetId).as('bookmarked'),
      averageRating: averageRatingSql.as('averageRating'),
    })
    .from(courses)
    .innerJoin(categories, eq(categories.id, courses.categoryId))
    .leftJoin(enrolments, enrolmentJoin(vetId));
}

type CardRow = Awaited<ReturnType<typeof selectCards>>[number];

export function toCourseCardResponse(files: Files, row: CardRow): CourseSummary {
  return {
    course_id: row.id,
    course_title: row.title,
    course_subtitle: row.subtitle,
    course_description: row.description,
    course_category: row.category,
    course_language: row.language,
    course_country: row.countries,
    species: row.species,
    speaker: row.creators,
    sas_image_path: files.url(row.image),
    course_duration: formatCourseDuration(row.seconds),
    duration_seconds: row.seconds,
    lesson_count: row.lessons,
    credit: row.credit,
    avg_rating: row.averageRating,
    is_published: row.published ? 'PUBLISHED' : 'UNPUBLISHED',
    bookmark: row.bookmarked ? 'Y' : 'N',
    enrolled: row.enrolled,
    course_completion: calculatePercentage(row),
    completion_ratio: `${row.completed}/${row.lessons}`,
  };
}

type Dependencies = Pick<Platform, 'db' | 'files'>;

const isLearnersTally = sql`(${tallies.kind}, ${tallies.scope}, ${tallies.label}) = (${inlineKind(courseTallies.learners)}, '', '')`;

// Reads the first entries of an index. As a join, the prepared plan would sort every course.
const mostEnrolledIdsSql = sql`array(select ${tallies.item} from ${tallies} where ${isLearnersTally}
  and (select ${isOfferedIn(sql.placeholder('country'))} from ${courses} where ${courses.id} = ${tallies.item})
  order by ${tallies.sum} desc fetch first (${sql.placeholder('limit')}) rows with ties)`;

const mostEnrolledQuery = prepareQuery((db) =>
  selectCards(db, vetIdParam)
    .innerJoin(tallies, and(isLearnersTally, eq(tallies.item, courses.id)))
    .where(sql`${courses.id} = any(${mostEnrolledIdsSql})`)
    .orderBy(desc(tallies.sum), ...newestFirst)
    .limit(sql.placeholder('limit')),
);

const inProgressQuery = prepareQuery((db) =>
  selectCards(db, vetIdParam)
    .where(and(eq(enrolments.accountId, vetIdParam), isNull(enrolments.finishedAt)))
    .orderBy(desc(enrolments.lastActiveAt), desc(courses.id))
    .limit(sql.placeholder('limit')),
);

/** The courses offered in a country that have the most enrolments. A visitor has no `vetId`. */
export async function listPopularCourses(
  { db, files }: Dependencies,
  { country, vetId = null, limit }: { country: Country; vetId?: number | null; limit: number },
): Promise<CourseSummary[]> {
  await settleTallies(db);
  const rows = await mostEnrolledQuery(db, { country, vetId, limit });
  return rows.map((row) => toCourseCardResponse(files, row));
}

/** The courses that a vet is enrolled in and has not finished, most recently active first. */
export async function listCoursesInProgress(
  { db, files }: Dependencies,
  { vetId, limit }: { vetId: number; limit: number },
): Promise<CourseSummary[]> {
  const rows = await inProgressQuery(db, { vetId, limit });
  return rows.map((row) => toCourseCardResponse(files, row));
}
