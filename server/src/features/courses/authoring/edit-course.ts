import { eq } from 'drizzle-orm';
import type { Db } from '../../../platform/db/database';
import type { Platform } from '../../../platform/platform';
import { queueLessonIndexing } from '../search/indexing';
import { courses, type Course } from '../tables';
import { loadCourseFileKeys } from './file-keys';
import { lockCourse, type CourseRef } from './locking';

/**
 * Locks a course, increments its overall revision, runs `change`, and releases the files that the
 * course no longer uses. `change` receives the row as it was before the increment.
 */
export async function withCourseEdit<T>(
  tx: Db,
  { files, jobs }: Platform,
  courseRef: CourseRef,
  change: (course: Course) => Promise<T>,
): Promise<T> {
  const course = await lockCourse(tx, courseRef);
  const overallRevision = course.overallRevision + 1;
  await tx.update(courses).set({ overallRevision }).where(eq(courses.id, course.id));
  const before = await loadCourseFileKeys(tx, course.id);
  const result = await change(course);
  const after = await loadCourseFileKeys(tx, course.id);
  const unusedKeys = [...before].filter((key) => !after.has(key));
  if (unusedKeys.length > 0) await files.release(tx, unusedKeys);
  await queueLessonIndexing(tx, { jobs }, course.id);
  return result;
}
