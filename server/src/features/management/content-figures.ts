import type { Country } from '@vetportal/contract/countries';
import type { CourseFigures, Figures } from '@vetportal/contract/dashboard';
import type { Paged } from '@vetportal/contract/lists';
import { and, count, desc, eq, inArray, isNotNull, sql, type Column, type SQL } from 'drizzle-orm';
import type { Db } from '../../platform/db/database';
import { fetchPage, mapPage } from '../../platform/db/listing';
import { accounts } from '../accounts';
import {
  courseRatings,
  courses,
  enrolments,
  questionResults,
  questions,
  quizAttempts,
} from '../courses';
import { articleRatings, articles } from '../library';
import { webinarAttendance, webinarEnrolments, webinars } from '../webinars';
import { isVetIn } from './vet-figures';

const isOfferedIn = (countries: Column, country: Country) => sql`${country} = any(${countries})`;

const belongsToVetIn = (accountId: Column, country: Country): SQL =>
  sql`exists (select from ${accounts} where ${accounts.id} = ${accountId} and ${isVetIn(country)})`;

/** The ten webinars nearest to `now`, in order of date. */
export async function webinarAdoption(
  db: Db,
  country: Country,
  now: Date,
): Promise<Figures['webinar_adoption_analysis']> {
  const { rows } = await db.execute<Figures['webinar_adoption_analysis'][number]>(sql`
    select nearest.title as "WEBINAR_TITLE",
      (select count(*)::int from ${webinarEnrolments}
        where ${webinarEnrolments.webinarId} = nearest.id
          and ${belongsToVetIn(webinarEnrolments.accountId, country)}) as "REGISTERED",
      (select count(*)::int from ${webinarAttendance}
        where ${webinarAttendance.webinarId} = nearest.id and ${webinarAttendance.attended}
          and ${belongsToVetIn(webinarAttendance.accountId, country)}) as "ATTENDED"
    from (
      select ${webinars.id}, ${webinars.title}, ${webinars.startsAt} as starts from ${webinars}
      where ${webinars.published} and ${isOfferedIn(webinars.countries, country)}
      order by abs(extract(epoch from ${webinars.startsAt} - ${now.toISOString()}::timestamptz)), 1 desc
      limit 10) nearest
    order by nearest.starts, nearest.id`);
  return rows;
}

/** What is offered in the country, by the average that its card shows. More ratings break a tie. */
export async function topRated(db: Db, country: Country): Promise<Figures['top_5_rated_material']> {
  const rated = (score: Column) =>
    sql`round(avg(${score}), 2)::float8 as avg_rating, count(*)::int as ratings`;
  const { rows } = await db.execute<Figures['top_5_rated_material'][number]>(sql`
    select ${courses.title}, 'Course' as type, ${rated(courseRatings.score)}
    from ${courses} join ${courseRatings} on ${courseRatings.courseId} = ${courses.id}
    where ${courses.published} and ${isOfferedIn(courses.countries, country)}
    group by ${courses.id}
    union all
    select ${articles.title}, 'Article', ${rated(articleRatings.score)}
    from ${articles} join ${articleRatings} on ${articleRatings.articleId} = ${articles.id}
    where ${isOfferedIn(articles.countries, country)}
    group by ${articles.id}
    order by avg_rating desc, ratings desc, title limit 5`);
  return rows;
}

/** Courses that have ever been published in the country, or that its vets have enrolled in. */
export async function courseFigures(
  db: Db,
  country: Country,
  page: number,
): Promise<Paged<CourseFigures>> {
  const isTheirs = and(
    eq(enrolments.courseId, courses.id),
    belongsToVetIn(enrolments.accountId, country),
  );
  const wanted = sql`${and(isNotNull(courses.publishedAt), isOfferedIn(courses.countries, country))}
    or exists (select from ${enrolments} where ${isTheirs})`;
  const rows = db
    .select({
      course_id: courses.id,
      course_title: courses.title,
      enrolled: count(enrolments.id),
      finished: count(enrolments.finishedAt),
    })
    .from(courses)
    .leftJoin(enrolments, isTheirs)
    .where(wanted)
    .groupBy(courses.id)
    .orderBy(desc(count(enrolments.id)), desc(courses.id));
  const found = await fetchPage(page, rows, db.$count(courses, wanted));
  const missed = await missedQuestions(
    db,
    country,
    found.results.map((course) => course.course_id),
  );
  return mapPage(found, (course) => ({
    ...course,
    most_missed: missed
      .filter(({ courseId }) => courseId === course.course_id)
      .slice(0, 3)
      .map(({ courseId, ...question }) => question),
  }));
}

function missedQuestions(db: Db, country: Country, courseIds: number[]) {
  const missed = sql<number>`count(*) filter (where not ${questionResults.correct})::int`;
  return db
    .select({
      courseId: enrolments.courseId,
      quiz_id: questions.id,
      question: questions.text,
      missed,
      answered: count(),
    })
    .from(questionResults)
    .innerJoin(questions, eq(questions.id, questionResults.questionId))
    .innerJoin(quizAttempts, eq(quizAttempts.id, questionResults.attemptId))
    .innerJoin(enrolments, eq(enrolments.id, quizAttempts.enrolmentId))
    .where(
      and(inArray(enrolments.courseId, courseIds), belongsToVetIn(enrolments.accountId, country)),
    )
    .groupBy(enrolments.courseId, questions.id)
    .having(sql`${missed} > 0`)
    .orderBy(desc(missed), count(), questions.id);
}
