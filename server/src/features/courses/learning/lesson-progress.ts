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
import { recordPlayback, type PlaybackReport } from './playbacks';
import { finishIfComplete, getCompletionPercentage, unlockChapters } from './progress';
import { completions, enrolments, unlocks } from './tables';
import { getUnlocksAfterLesson } from './unlocking';
import { getRequiredSeconds } from './watched-time';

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

async function lockLesson(tx: Db, { lessonId, ...enrolmentKey }: LessonKey, now: Date) {
  await lockEnrolment(tx, enrolmentKey, now);
  const enrolled = await requireLessonAccess(tx, enrolmentKey, lessonId);
  if (enrolled.lesson.type === 'Quiz')
    throw new ValidationError('A quiz is completed by passing it.');
  return enrolled;
}

interface LessonOutcome {
  completed: boolean;
  /** The course's new completion percentage. */
  percent: number;
}

/** Completes a lesson that is open, unless more of it has to be played first. */
async function advanceLesson(
  tx: Db,
  enrolled: EnrolledLesson,
  report: PlaybackReport,
  now: Date,
): Promise<LessonOutcome> {
  const { course, outline, progress, lesson } = enrolled;
  const required = progress.completed.has(lesson.id) ? 0 : getRequiredSeconds(lesson, course.rules);
  if (required > 0 && (await recordPlayback(tx, enrolled, report, now)) < required) {
    // Its own chapter has been begun, so it stays unlocked.
    await unlockChapters(tx, [{ progress, chapterIds: [lesson.chapterId] }]);
    return { completed: false, percent: getCompletionPercentage(progress, outline) };
  }
  return { completed: true, percent: await markCompleted(tx, enrolled, now) };
}

export async function openLesson(tx: Db, lessonKey: LessonKey, now: Date): Promise<LessonOutcome> {
  const enrolled = await lockLesson(tx, lessonKey, now);
  const outcome = await advanceLesson(tx, enrolled, {}, now);
  await saveLastLesson(tx, enrolled);
  return outcome;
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

/**
 * Saves the vet's position in a lesson, and credits what they played. Players call it often, so
 * for a completed lesson it is one statement.
 */
export async function savePosition(
  tx: Db,
  report: LessonKey & PlaybackReport & { file: string | null },
  now: Date,
): Promise<void> {
  const saveInCompletion = async () =>
    report.position !== undefined &&
    (await updatePosition(tx, { ...report, now: now.toISOString() })).length > 0;
  if (await saveInCompletion()) return;
  const enrolled = await lockLesson(tx, report, now);
  if (report.file !== null && report.file !== enrolled.lesson.file) {
    throw new ConflictError("This lesson's file has been replaced.", { code: fileReplacedCode });
  }
  const { completed } = await advanceLesson(tx, enrolled, report, now);
  if (completed) await saveInCompletion();
}
