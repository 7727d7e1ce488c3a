import { eq, inArray, not, sql, type SQL } from 'drizzle-orm';
import type { Db } from '../../platform/db/database';
import type { Caller } from '../../platform/http/access';
import type { Ownership } from '../../platform/http/scope';
import { assignedSpeakersSql, isContentInScope, toOwnership } from '../speakers';
import { enrolments } from './learning/tables';
import { chapters, courseAssignments, courses, lessons, options, questions } from './tables';

/** The ids that an input has. Each is a course's, or that of a part of one. */
type CourseIds = Partial<
  Record<'course' | 'chapter' | 'lesson' | 'question' | 'option', number | null>
>;

export const isCourseInScope = (caller: Caller): SQL | undefined =>
  isContentInScope(caller, courses, courseAssignments);

const hasEnrolments = sql`exists (select from ${enrolments} where ${eq(enrolments.courseId, courses.id)})`;

export const courseAccessColumns = {
  countries: courses.countries,
  speakers: assignedSpeakersSql(courseAssignments, courses.id),
  // Vets keep a course that is unpublished, so a change would still reach them.
  isDraft: sql<boolean>`${not(courses.published)} and ${not(hasEnrolments)}`,
};

function isNamedBy(ids: CourseIds): SQL {
  const questionId = sql`select ${options.questionId} from ${options} where ${options.id} = ${ids.option ?? null}`;
  const lessonIds = sql`select ${questions.lessonId} from ${questions}
    where ${questions.id} in (${ids.question ?? null}, (${questionId}))`;
  return sql`${courses.id} = any(array(
    select ${ids.course ?? null}::int
    union all select ${chapters.courseId} from ${chapters} where ${chapters.id} = ${ids.chapter ?? null}
    union all select ${lessons.courseId} from ${lessons}
      where ${lessons.id} = any(array(select ${ids.lesson ?? null}::int union all ${lessonIds}))))`;
}

async function loadOwnerships(db: Db, condition: SQL): Promise<Ownership[]> {
  return (await db.select(courseAccessColumns).from(courses).where(condition)).map(toOwnership);
}

/** The scope of a read: every course that the ids lead to. */
export const loadCourseScope = (db: Db, ids: CourseIds): Promise<Ownership[]> =>
  loadOwnerships(db, isNamedBy(ids));

/** The scope of a change. It locks the courses, so that none is published or moved meanwhile. */
export async function lockCourseScope(tx: Db, ids: CourseIds): Promise<Ownership[]> {
  const locked = await tx
    .select({ id: courses.id })
    .from(courses)
    .where(isNamedBy(ids))
    .orderBy(courses.id)
    .for('no key update');
  const lockedIds = locked.map(({ id }) => id);
  // A second statement, because the first would not see what committed while it waited.
  return loadOwnerships(tx, inArray(courses.id, lockedIds));
}

/** The same for a lesson or quiz that is saved whole. */
export const lockLessonScope = (
  tx: Db,
  data: { course_id: number; course_level1_id: number; course_level2_id?: number | null },
): Promise<Ownership[]> =>
  lockCourseScope(tx, {
    course: data.course_id,
    chapter: data.course_level1_id,
    lesson: data.course_level2_id,
  });
