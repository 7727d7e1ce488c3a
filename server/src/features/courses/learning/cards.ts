import type { Country } from '@vetportal/contract/countries';
import type { CourseSummary } from '@vetportal/contract/course-card';
import { and, desc, eq, isNull, sql, type Placeholder, type SQL } from 'drizzle-orm';
import type { Db } from '../../../platform/db/database';
import { prepared } from '../../../platform/db/prepared';
import type { Files } from '../../../platform/files/files';
import type { Platform } from '../../../platform/platform';
import { averageOf, tallies } from '../../../platform/tallies/tables';
import { inlineKind, liveTallies, settleTallies } from '../../../platform/tallies/tallies';
import { categories } from '../../taxonomy';
import { courseDuration } from '../durations';
import { courses, creators, lessons } from '../tables';
import { courseTallies } from '../tallies';
import { percentage } from './percentage';
import { completions, courseBookmarks, enrolments } from './tables';

/** A placeholder for prepared statements. Its value is null for a visitor. */
export const theVet = sql.placeholder('vetId');

type Vet = number | Placeholder;

export function isOfferedIn(country: Country | Placeholder): SQL {
  return sql`(${courses.published} and ${country} = any(${courses.countries}))`;
}

/** Joins a course to one vet's enrolment in it. */
export function isEnrolmentOf(vetId: Vet): SQL | undefined {
  return and(eq(enrolments.courseId, courses.id), eq(enrolments.accountId, vetId));
}

export function isBookmarkedBy(vetId: Vet): SQL<boolean> {
  return sql<boolean>`exists (select from ${courseBookmarks}
    where ${courseBookmarks.courseId} = ${courses.id} and ${courseBookmarks.accountId} = ${vetId})`;
}

const ratings = { count: sql`sum(${liveTallies.count})`, sum: sql`sum(${liveTallies.sum})` };

/**
 * The average rating of the course in the outer query, or 0 if it has none. That query must have a
 * join, or Drizzle leaves the column names unqualified.
 */
export const averageRating = sql<number>`(
  select coalesce(${averageOf(ratings)}, 0)::float8 from ${liveTallies}
  where (${liveTallies.kind}, ${liveTallies.scope}, ${liveTallies.label}) = (${inlineKind(courseTallies.rating)}, '', '')
    and ${liveTallies.item} = ${courses.id})`;

export const newestFirst = [desc(courses.publishedAt), desc(courses.id)];

/** Courses with all that their cards show, joined to `categories` and the vet's `enrolments`. */
export function selectCards(db: Db, vetId: Vet) {
  const ofCourse = eq(lessons.courseId, courses.id);
  const { id, title, subtitle, description, language, species, countries, image, published } =
    courses;
  return db
    .select({
      ...{ id, title, subtitle, description, language, species, countries, image, published },
      category: sql<string>`${categories.name}`.as('category'),
      creators: sql<CourseSummary['speaker']>`(
        select coalesce(json_agg(json_build_object(
          'speaker_name', ${creators.name},
          'speaker_qualification', ${creators.qualification},
          'speaker_description', ${creators.description}) order by ${creators.position}), '[]')
        from ${creators} where ${creators.courseId} = ${courses.id})`.as('creators'),
      seconds: sql<number>`(
        select coalesce(sum(${lessons.seconds}), 0)::int from ${lessons} where ${ofCourse})`.as(
        'seconds',
      ),
      lessons: sql<number>`(select count(*)::int from ${lessons} where ${ofCourse})`.as('lessons'),
      completed: sql<number>`(select count(*)::int from ${completions}
        where ${completions.enrolmentId} = ${enrolments.id})`.as('completed'),
      enrolled: sql<boolean>`${enrolments.id} is not null`.as('enrolled'),
      finished: sql<boolean>`${enrolments.finishedAt} is not null`.as('finished'),
      bookmarked: isBookmarkedBy(vetId).as('bookmarked'),
      averageRating: averageRating.as('averageRating'),
    })
    .from(courses)
    .innerJoin(categories, eq(categories.id, courses.categoryId))
    .leftJoin(enrolments, isEnrolmentOf(vetId));
}

type CardRow = Awaited<ReturnType<typeof selectCards>>[number];

export function cardOnWire(files: Files, row: CardRow): CourseSummary {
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
    course_duration: courseDuration(row.seconds),
    duration_seconds: row.seconds,
    lesson_count: row.lessons,
    avg_rating: row.averageRating,
    is_published: row.published ? 'PUBLISHED' : 'UNPUBLISHED',
    bookmark: row.bookmarked ? 'Y' : 'N',
    enrolled: row.enrolled,
    course_completion: percentage(row),
    completion_ratio: `${row.completed}/${row.lessons}`,
  };
}

type Sources = Pick<Platform, 'db' | 'files'>;

const ofLearners = sql`(${tallies.kind}, ${tallies.scope}, ${tallies.label}) = (${inlineKind(courseTallies.learners)}, '', '')`;

// Reads the first entries of an index. As a join, the prepared plan would sort every course.
const leadingIds = sql`array(select ${tallies.item} from ${tallies} where ${ofLearners}
  and (select ${isOfferedIn(sql.placeholder('country'))} from ${courses} where ${courses.id} = ${tallies.item})
  order by ${tallies.sum} desc fetch first (${sql.placeholder('limit')}) rows with ties)`;

const mostEnrolled = prepared((db) =>
  selectCards(db, theVet)
    .innerJoin(tallies, and(ofLearners, eq(tallies.item, courses.id)))
    .where(sql`${courses.id} = any(${leadingIds})`)
    .orderBy(desc(tallies.sum), ...newestFirst)
    .limit(sql.placeholder('limit')),
);

const begun = prepared((db) =>
  selectCards(db, theVet)
    .where(and(eq(enrolments.accountId, theVet), isNull(enrolments.finishedAt)))
    .orderBy(desc(enrolments.lastActiveAt), desc(courses.id))
    .limit(sql.placeholder('limit')),
);

/** The courses offered in a country that have the most enrolments. A visitor has no `vetId`. */
export async function popularCourses(
  { db, files }: Sources,
  { country, vetId = null, limit }: { country: Country; vetId?: number | null; limit: number },
): Promise<CourseSummary[]> {
  await settleTallies(db);
  const rows = await mostEnrolled(db, { country, vetId, limit });
  return rows.map((row) => cardOnWire(files, row));
}

/** The courses that a vet is enrolled in and has not finished, most recently active first. */
export async function coursesInProgress(
  { db, files }: Sources,
  { vetId, limit }: { vetId: number; limit: number },
): Promise<CourseSummary[]> {
  const rows = await begun(db, { vetId, limit });
  return rows.map((row) => cardOnWire(files, row));
}
