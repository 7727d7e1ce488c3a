import { sql } from 'drizzle-orm';
import { completions, enrolments, lessons } from '../courses';

/** What `calculatePercentage` takes, for a query that joins `enrolments`. */
export const lessonCountColumns = {
  completed: sql<number>`(select count(*)::int from ${completions}
    where ${completions.enrolmentId} = ${enrolments.id})`,
  lessons: sql<number>`(select count(*)::int from ${lessons}
    where ${lessons.courseId} = ${enrolments.courseId})`,
  finished: sql<boolean>`${enrolments.finishedAt} is not null`,
};
