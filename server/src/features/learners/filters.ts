import type { Country } from '@vetportal/contract/countries';
import { dayjs } from '@vetportal/contract/dayjs';
import { isoDayFormat } from '@vetportal/contract/days';
import type { LearnerFilters, LearnerStatus } from '@vetportal/contract/learners';
import { and, eq, inArray, isNotNull, lt, or, sql, type SQL } from 'drizzle-orm';
import type { Db } from '../../platform/db/database';
import { matchesAllWords, selectIdsSql } from '../../platform/db/search';
import type { Caller } from '../../platform/http/access';
import type { Ownership } from '../../platform/http/scope';
import { accountContains, accounts } from '../accounts';
import { waitingCertificates } from '../certificates';
import { enrolments, isOutOfAttempts, isUnfinished, loadCourseScope } from '../courses';

export interface LearnerRequest {
  caller: Caller;
  body: LearnerFilters;
}

/** The chosen countries that are the caller's, or with none chosen, all of the caller's. */
export const getCountries = ({ caller, body: { country } }: LearnerRequest): Country[] =>
  caller.adminCountries.filter((each) => country.length === 0 || country.includes(each));

/** A course must be offered in one of the admin's countries. Only their own vets are concerned. */
export async function loadLearnersScope(request: LearnerRequest, db: Db): Promise<Ownership[]> {
  const { caller, body } = request;
  const found = await loadCourseScope(db, { course: body.course_id });
  const isOwn = ({ countries }: Ownership) =>
    countries.some((each) => caller.adminCountries.includes(each));
  return found.some(isOwn) ? [{ countries: caller.adminCountries }] : found;
}

/** Anyone who was last active before this day (UTC) has been idle for `idleDays` whole days. */
export const getIdleBefore = (now: Date, idleDays: number): string =>
  dayjs.utc(now).subtract(idleDays, 'day').format(isoDayFormat);

function hasStatus(status: LearnerStatus, courseId: number, now: Date): SQL {
  const { accountId, kind, activityId } = waitingCertificates;
  const conditions: Record<LearnerStatus, SQL> = {
    unfinished: isUnfinished,
    finished: isNotNull(enrolments.finishedAt),
    out_of_attempts: isOutOfAttempts(courseId, now),
    certificate_waiting: sql`${enrolments.accountId} in (
      ${selectIdsSql(accountId, and(eq(kind, 'course'), eq(activityId, courseId)))})`,
  };
  return conditions[status];
}

function matchesLearner(search: string[]): SQL | undefined {
  const { id, name, email, registrationNumber } = accounts;
  return matchesAllWords(
    enrolments.accountId,
    search,
    (word) => [selectIdsSql(id, accountContains(word, name, email, registrationNumber))],
    sql`fold(concat_ws(' ', ${name}, ${email}, ${registrationNumber}))`,
  );
}

/** A condition on `enrolments` joined to `accounts`. */
export function matchesFilters(request: LearnerRequest, now: Date): SQL | undefined {
  const { course_id: courseId, search, status, idle_days: idleDays } = request.body;
  return and(
    eq(enrolments.courseId, courseId),
    inArray(accounts.country, getCountries(request)),
    matchesLearner(search),
    or(...status.map((each) => hasStatus(each, courseId, now))),
    idleDays
      ? and(isUnfinished, lt(enrolments.lastActiveOn, getIdleBefore(now, idleDays)))
      : undefined,
  );
}
