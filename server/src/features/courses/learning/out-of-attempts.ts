import { sql, type SQL } from 'drizzle-orm';
import { courses, lessons } from '../tables';
import { enrolments, quizAttempts, quizGrants } from './tables';

const ruleSql = (name: string) => sql`(${courses.rules} ->> ${name}::text)::int`;

/**
 * A condition on a course's `enrolments`: there is a quiz that the vet has not passed, and has no
 * attempt left at. It is `getAllowance` in SQL, so that a list can filter and count by it.
 */
export const isOutOfAttempts = (courseId: number, now: Date): SQL => sql`${enrolments.id} in (
  with limited_quizzes as (
    select ${lessons.id}, ${ruleSql('max_attempts')} as max_attempts,
      nullif(${ruleSql('retry_after_minutes')}, 0) * interval '1 minute' as wait
    from ${courses} join ${lessons} on ${lessons.courseId} = ${courses.id}
    where ${courses.id} = ${courseId} and ${lessons.type} = 'Quiz'
      and coalesce(${ruleSql('max_attempts')}, ${ruleSql('retry_after_minutes')}) > 0),
  numbered as (
    select attempt.id, enrolment_id, lesson_id, opens_round, submitted_at, max_attempts, wait,
      row_number() over (quiz order by attempt.id) - 1 as attempt_index, count(*) over quiz as used
    from limited_quizzes join ${quizAttempts} attempt on lesson_id = limited_quizzes.id
    where not passed and not exists (select from ${quizAttempts} pass
      where (pass.enrolment_id, pass.lesson_id) = (attempt.enrolment_id, attempt.lesson_id) and pass.passed)
    window quiz as (partition by enrolment_id, lesson_id)),
  regular as (
    select *, max(id) filter (where opens_round) over (partition by enrolment_id, lesson_id) as round_start
    from numbered
    where not exists (select from ${quizGrants} given
      where (given.enrolment_id, given.lesson_id) = (numbered.enrolment_id, numbered.lesson_id)
        and given.attempt_index in (numbered.attempt_index, numbered.used)))
  select enrolment_id from regular where id >= coalesce(round_start, 0)
  group by enrolment_id, lesson_id, max_attempts, wait
  having count(*) >= coalesce(max_attempts, 1)
    and (wait is null or max(submitted_at) + wait > ${now.toISOString()}::timestamptz))`;
