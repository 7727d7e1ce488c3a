import type { Country } from '@vetportal/contract/countries';
import { and, count, eq, gte, inArray, sql } from 'drizzle-orm';
import type { Db } from '../../platform/db/database';
import { expectOne } from '../../platform/db/rows';
import { liveTallies, loadCount, tallyCountSql } from '../../platform/tallies/tallies';
import { accounts } from '../accounts';
import { courseTallies, enrolments } from '../courses';
import { getCountries, getIdleBefore, matchesFilters, type LearnerRequest } from './filters';

// The tallies of learners are exact after `refreshTallies`.

const isOfCourse = (courseId: number, countries: readonly Country[]) =>
  and(eq(liveTallies.scope, String(courseId)), inArray(liveTallies.label, [...countries]));

export async function loadLearnerTotals(
  db: Db,
  courseId: number,
  countries: readonly Country[],
): Promise<{ enrolled: number; finished: number }> {
  const rows = await db
    .select({
      enrolled: sql<number>`coalesce(sum(${liveTallies.count}), 0)::int`,
      finished: sql<number>`coalesce(sum(${liveTallies.sum}), 0)::int`,
    })
    .from(liveTallies)
    .where(
      and(eq(liveTallies.kind, courseTallies.learnersByCountry), isOfCourse(courseId, countries)),
    );
  return expectOne(rows);
}

/** Reads tallies where they cover the filters, and otherwise counts the matching rows. */
export async function countLearners(db: Db, request: LearnerRequest, now: Date): Promise<number> {
  const { course_id: courseId, search, status, idle_days: idleDays } = request.body;
  if (search.length > 0 || status.some((each) => each !== 'finished' && each !== 'unfinished')) {
    const rows = await db
      .select({ total: count() })
      .from(enrolments)
      .innerJoin(accounts, eq(accounts.id, enrolments.accountId))
      .where(matchesFilters(request, now));
    return expectOne(rows).total;
  }

  const countries = getCountries(request);
  const { enrolled, finished } = await loadLearnerTotals(db, courseId, countries);
  const unfinishedMatches = status.length === 0 || status.includes('unfinished');
  const finishedMatches = status.length === 0 || status.includes('finished');
  const unfinished = unfinishedMatches ? enrolled - finished : 0;
  if (!idleDays) return unfinished + (finishedMatches ? finished : 0);

  // The recent days are few, however old the course is.
  const recentlyActive = tallyCountSql(
    courseTallies.unfinishedByDay,
    isOfCourse(courseId, countries),
    gte(liveTallies.item, sql`${getIdleBefore(now, idleDays)}::date - date '1970-01-01'`),
  );
  return Math.max(0, unfinished - (await loadCount(db, recentlyActive)));
}
