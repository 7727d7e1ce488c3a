import { sql, type SQL } from 'drizzle-orm';
import { courses, lessons } from '../tables';
import { enrolments, quizAttempts, quizGrants } from './tables';

const ruleSql = (name: string) => sql`(${courses.rules} ->> ${name}::text)::int`;

/**
 * A condition on a course's `enrolments`: there is a quiz that the vet has not passed, and has no
 * attempt left at. It is `getAllowance` in SQL, so that a list can filter and count by it.
 *
 * It reads the history only of candidates: those who failed within the wait or, with no wait, often
 * enough. `offset 0` makes the planner look each one up, instead of scanning every attempt.
 */
export const isOutOfAttempts = (courseId: number, now: Date): SQL => sql`${enrolments.id} in (
  with limited_quizzes as materialized (
    select ${lessons.id}, ${ruleSql('max_attempts')} as max_attempts,
      nullif(${ruleSql('retry_after_minutes')}, 0) * interval '1 minute' as wait
    from ${courses} join ${lessons} on ${lessons.courseId} = ${courses.id}
    where ${courses.id} = ${courseId} and ${lessons.type} = 'Quiz'
      and coalesce(${ruleSql('max_attempts')}, ${ruleSql('retry_after_minutes')}) > 0),
  candidates as (
    select enrolment_id, lesson_id, max_attempts, wait
    from limited_quizzes join ${quizAttempts} on lesson_id = limited_quizzes.id
    where not passed and submitted_at > coalesce(${now.toISOString()}::timestamptz - wait, '-infinity')
    group by enrolment_id, lesson_id, max_attempts, wait
    having wait is not null or count(*) >= max_attempts),
  numbered as (
    select *, row_number() over quiz - 1 as attempt_index, count(*) over quiz as used,
      bool_or(passed) over quiz as has_passed
    from candidates, lateral (select id, passed, opens_round, submitted_at from ${quizAttempts} own
      where (own.enrolment_id, own.lesson_id) = (candidates.enrolment_id, candidates.lesson_id)
      offset 0) attempt
    window quiz as (partition by enrolment_id, lesson_id order by id
      rows between unbounded preceding and unbounded following)),
  regular as (
    select *, max(id) filter (where opens_round) over (partition by enrolment_id, lesson_id) as round_start
    from numbered
    where not has_passed and not exists (select from ${quizGrants} given
      where (given.enrolment_id, given.lesson_id) = (numbered.enrolment_id, numbered.lesson_id)
        and given.attempt_index in (numbered.attempt_index, numbered.used)))
  select enrolment_id from regular where id >= coalesce(round_start, 0)
  group by enrolment_id, lesson_id, max_attempts, wait
  having count(*) >= coalesce(max_attempts, 1)
    and (wait is null or max(submitted_at) + wait > ${now.toISOString()}::timestamptz))`;
