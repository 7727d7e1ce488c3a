import { fileReplacedCode } from '@vetportal/contract/learning';
import { eq, sql } from 'drizzle-orm';
import type { Db } from '../../../platform/db/database';
import { prepareSql } from '../../../platform/db/prepared';
import { ConflictError, ValidationError } from '../../../platform/errors';
import { lessons } from '../tables';
import {
  lockCourseCteSql,
  lockEnrolment,
  isLockedEnrolment,
  requireLessonAccess,
  requireVisibleCourse,
} from './access';
import type { EnrolledLesson, EnrolmentKey } from './access';
import { finishIfComplete, getCompletionPercentage, unlockChapters } from './progress';
import { completions, enrolments, unlocks } from './tables';
import { getUnlocksAfterLesson } from './unlocking';

export async function enrol(tx: Db, enrolmentKey: EnrolmentKey, now: Date): Promise<void> {
  await lockEnrolment(tx, enrolmentKey, now);
  const { id: courseId } = await requireVisibleCourse(tx, enrolmentKey);
  await tx
    .insert(enrolments)
    .values({ accountId: enrolmentKey.vetId, courseId, enrolledAt: now, lastActiveAt: now })
    .onConflictDoNothing();
}

const enrolmentIdParam = sql.placeholder('enrolmentId');
const lessonIdParam = sql.placeholder('lessonId');

const addCompletion = prepareSql(sql`
  insert into ${completions} (enrolment_id, lesson_id, completed_at)
  values (${enrolmentIdParam}, ${lessonIdParam}, ${sql.placeholder('now')}) on conflict do nothing`);

const setLastLesson = prepareSql(sql`
  update ${enrolments} set last_lesson_id = ${lessonIdParam} where ${enrolments.id} = ${enrolmentIdParam}`);

/** Returns the course's new completion percentage. */
export async function markCompleted(tx: Db, enrolled: EnrolledLesson, now: Date): Promise<number> {
  const { enrolmentId, completed } = enrolled.progress;
  await addCompletion(tx, { enrolmentId, lessonId: enrolled.lesson.id, now: now.toISOString() });
  const progress = { ...enrolled.progress, completed: new Set(completed).add(enrolled.lesson.id) };
  const chapterIds = getUnlocksAfterLesson(enrolled.lesson.id, enrolled.outline, completed);
  await unlockChapters(tx, [{ progress, chapterIds }]);
  await finishIfComplete(tx, enrolled, [progress], now);
  return getCompletionPercentage(progress, enrolled.outline);
}

export async function saveLastLesson(tx: Db, { progress, lesson }: EnrolledLesson): Promise<void> {
  await setLastLesson(tx, { enrolmentId: progress.enrolmentId, lessonId: lesson.id });
}

type LessonKey = EnrolmentKey & { lessonId: number };

async function completeByOpening(tx: Db, { lessonId, ...enrolmentKey }: LessonKey, now: Date) {
  await lockEnrolment(tx, enrolmentKey, now);
  const enrolled = await requireLessonAccess(tx, enrolmentKey, lessonId);
  if (enrolled.lesson.type === 'Quiz')
    throw new ValidationError('A quiz is completed by passing it.');
  return { enrolled, percent: await markCompleted(tx, enrolled, now) };
}

/** Opening a lesson completes it. Returns the course's new completion percentage. */
export async function openLesson(tx: Db, lessonKey: LessonKey, now: Date): Promise<number> {
  const { enrolled, percent } = await completeByOpening(tx, lessonKey, now);
  await saveLastLesson(tx, enrolled);
  return percent;
}

// Returns a row only if the lesson is completed, its chapter is unlocked and its file is unchanged.
// It never overwrites `last_lesson_id`: a player saves as it closes, which may be after the next
// lesson opens.
const updatePosition = prepareSql(sql`
  with ${lockCourseCteSql}, enrolment as (
    update ${enrolments}
    set last_active_at = ${sql.placeholder('now')}, last_lesson_id = coalesce(last_lesson_id, ${lessons.id})
    from ${lessons}
    where ${isLockedEnrolment} and ${lessons.id} = ${lessonIdParam} and ${lessons.type} <> 'Quiz'
      and ${lessons.file} = coalesce(${sql.placeholder('file')}::text, ${lessons.file})
      and exists (select from ${completions}
        where ${eq(completions.enrolmentId, enrolments.id)} and ${eq(completions.lessonId, lessons.id)})
      and exists (select from ${unlocks}
        where ${eq(unlocks.enrolmentId, enrolments.id)} and ${eq(unlocks.chapterId, lessons.chapterId)})
    returning ${enrolments.id}, ${lessons.file})
  update ${completions} set position = ${sql.placeholder('position')}, position_in = enrolment.file
  from enrolment where ${completions.enrolmentId} = enrolment.id and ${completions.lessonId} = ${lessonIdParam}
  returning 1`);

/** Saves the vet's position in a lesson. Players call it often, so it is usually one statement. */
export async function savePosition(
  tx: Db,
  resumePoint: LessonKey & { position: number; file: string | null },
  now: Date,
): Promise<void> {
  const values = { ...resumePoint, now: now.toISOString() };
  if ((await updatePosition(tx, values)).length > 0) return;
  const { enrolled } = await completeByOpening(tx, resumePoint, now);
  if (resumePoint.file !== null && resumePoint.file !== enrolled.lesson.file) {
    throw new ConflictError("This lesson's file has been replaced.", { code: fileReplacedCode });
  }
  await updatePosition(tx, values);
}
