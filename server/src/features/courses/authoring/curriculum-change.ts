import type { AuthoredChapter } from '@vetportal/contract/authoring-curriculum';
import type { Db } from '../../../platform/db/database';
import type { Platform } from '../../../platform/platform';
import { afterCurriculumChange } from '../learning/progress';
import type { Course } from '../tables';
import { authoredCurriculum } from './curriculum-wire';
import { editingCourse } from './editing';
import type { Within } from './locking';

/** Runs `change`, updates enrolled vets' progress to match, and returns the new curriculum. */
export function changeCurriculum(
  tx: Db,
  platform: Platform,
  within: Within,
  change: (course: Course) => Promise<void>,
): Promise<AuthoredChapter[]> {
  return editingCourse(tx, platform, within, async (course) => {
    await change(course);
    await afterCurriculumChange(tx, course, platform.clock.now());
    return authoredCurriculum(tx, platform.files, course.id);
  });
}
