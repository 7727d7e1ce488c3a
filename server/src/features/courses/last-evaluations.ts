import { eq, exists } from 'drizzle-orm';
import type { Platform } from '../../platform/platform';
import { releaseLastAnswers } from '../evaluations';
import { courses } from './tables';

/** Only for a deleted course. An admin could unpublish one for an hour, to read a vet's answers. */
export function releaseLastCourseEvaluations({ db }: Platform): Promise<void> {
  return releaseLastAnswers(db, 'course', (id) =>
    exists(db.select({ id: courses.id }).from(courses).where(eq(courses.id, id))),
  );
}
