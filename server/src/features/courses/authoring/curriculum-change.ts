import type { AuthoredChapter } from '@vetportal/contract/authoring-curriculum';
import type { Db } from '../../../platform/db/database';
import type { Platform } from '../../../platform/platform';
import { applyUnlocksAndCompletion } from '../learning/progress';
import type { Course } from '../tables';
import { loadAuthoredCurriculum } from './curriculum-response';
import { withCourseEdit } from './edit-course';
import type { CourseRef } from './locking';

/** Runs `change`, updates enrolled vets' progress to match, and returns the new curriculum. */
export function changeCurriculum(
  tx: Db,
  platform: Platform,
  courseRef: CourseRef,
  change: (course: Course) => Promise<void>,
): Promise<AuthoredChapter[]> {
  return withCourseEdit(tx, platform, courseRef, async (course) => {
    await change(course);
    await applyUnlocksAndCompletion(tx, course, platform.clock.now());
    return loadAuthoredCurriculum(tx, platform.files, course.id);
  });
}
