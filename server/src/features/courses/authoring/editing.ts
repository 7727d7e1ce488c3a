import type { Db } from '../../../platform/db/database';
import type { Platform } from '../../../platform/platform';
import type { Course } from '../tables';
import { filesHeldBy } from './held-files';
import { lockCourse, type Within } from './locking';

/** Changes a course in one transaction, under its lock, and lets go of the files it drops. */
export function editingCourse<T>(
  { db, files }: Platform,
  within: Within,
  change: (tx: Db, course: Course) => Promise<T>,
): Promise<T> {
  return db.transaction(async (tx) => {
    const course = await lockCourse(tx, within);
    const before = await filesHeldBy(tx, course.id);
    const result = await change(tx, course);
    const after = await filesHeldBy(tx, course.id);
    const dropped = [...before].filter((key) => !after.has(key));
    if (dropped.length > 0) await files.release(tx, dropped);
    return result;
  });
}
