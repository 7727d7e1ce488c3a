import type { Country } from '@vetportal/contract/countries';
import type { CourseStats } from '@vetportal/contract/dashboard';
import type { Paged } from '@vetportal/contract/lists';
import { and, desc, eq, gt, inArray, isNotNull, sql, type SQL } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import type { Db } from '../../platform/db/database';
import { hasRow } from '../../platform/db/exists';
import { fetchPage, mapPage } from '../../platform/db/lists';
import type { Caller } from '../../platform/http/access';
import { overlapsAdminCountries } from '../../platform/http/scope';
import { tallies } from '../../platform/tallies/tables';
import { selectTopRated } from '../../platform/tallies/tallies';
import { isOfferedIn } from './learning/cards';
import { courses, lessons, questions } from './tables';
import { courseTallies } from './tallies';

export const hasEverPublishedCourse = (db: Db, caller: Caller): Promise<boolean> =>
  hasRow(
    db,
    courses,
    and(isNotNull(courses.publishedAt), overlapsAdminCountries(caller, courses.countries)),
  );

export const selectTopRatedCourses = (country: Country, limit: number): SQL =>
  selectTopRated(courseTallies.rating, courses, isOfferedIn(country), limit);

/** Courses that have ever been published in the country, or that its vets have enrolled in. */
export async function loadCourseFigures(
  db: Db,
  country: Country,
  page: number,
): Promise<Paged<CourseStats>> {
  const where = and(eq(tallies.kind, courseTallies.enrolments), eq(tallies.scope, country));
  const finishers = alias(tallies, 'finishers');
  const rows = db
    .select({
      course_id: courses.id,
      course_title: courses.title,
      enrolled: tallies.sum,
      finished: sql<number>`coalesce(${finishers.count}, 0)`,
    })
    .from(tallies)
    .innerJoin(courses, eq(courses.id, tallies.item))
    .leftJoin(
      finishers,
      and(
        eq(finishers.kind, courseTallies.finishers),
        eq(finishers.scope, country),
        eq(finishers.label, ''),
        eq(finishers.item, tallies.item),
      ),
    )
    .where(where)
    .orderBy(desc(tallies.sum), desc(tallies.item));
  const coursePage = await fetchPage(page, rows, db.$count(tallies, where));
  const missed = await loadMissedQuestions(
    db,
    country,
    coursePage.results.map((course) => course.course_id),
  );
  return mapPage(coursePage, (course) => ({
    ...course,
    most_missed: missed
      .filter(({ courseId }) => courseId === course.course_id)
      .slice(0, 3)
      .map(({ courseId, ...question }) => question),
  }));
}

function loadMissedQuestions(db: Db, country: Country, courseIds: number[]) {
  const { kind, scope, label, item, count: answered, sum: missed } = tallies;
  // The limit makes the planner look up each question's tally, instead of scanning all tallies.
  const questionTally = db
    .select({ missed, answered })
    .from(tallies)
    .where(
      and(
        eq(kind, courseTallies.answers),
        eq(scope, country),
        eq(label, ''),
        eq(item, questions.id),
      ),
    )
    .limit(1)
    .as('answers');
  return db
    .select({
      courseId: lessons.courseId,
      quiz_id: questions.id,
      question: questions.text,
      missed: questionTally.missed,
      answered: questionTally.answered,
    })
    .from(lessons)
    .innerJoin(questions, eq(questions.lessonId, lessons.id))
    .innerJoinLateral(questionTally, gt(questionTally.missed, 0))
    .where(and(inArray(lessons.courseId, courseIds), eq(lessons.type, 'Quiz')))
    .orderBy(desc(questionTally.missed), questionTally.answered, questions.id);
}
