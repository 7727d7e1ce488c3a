import { eq } from 'drizzle-orm';
import type { Db } from '../../../platform/db/database';
import type { Platform } from '../../../platform/platform';
import { courses, type Course } from '../tables';
import { filesHeldBy } from './held-files';
import { lockCourse, type Within } from './locking';

/**
 * Locks a course, increments its overall revision, runs `change`, and releases the files that the
 * course no longer uses. `change` receives the row as it was before the increment.
 */
export async function editingCourse<T>(
  tx: Db,
  { files }: Platform,
  within: Within,
  change: (course: Course) => Promise<T>,
): Promise<T> {
  const course = await lockCourse(tx, within);
  const overallRevision = course.overallRevision + 1;
  await tx.update(courses).set({ overallRevision }).where(eq(courses.id, course.id));
  const before = await filesHeldBy(tx, course.id);
  const result = await change(course);
  const after = await filesHeldBy(tx, course.id);
  const dropped = [...before].filter((key) => !after.has(key));
  if (dropped.length > 0) await files.release(tx, dropped);
  return result;
}
