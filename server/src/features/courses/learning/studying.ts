import { fileReplaced } from '@vetportal/contract/learning';
import { eq, sql } from 'drizzle-orm';
import type { Db } from '../../../platform/db/database';
import { statement } from '../../../platform/db/prepared';
import { ConflictError, ValidationError } from '../../../platform/errors';
import { lessons } from '../tables';
import { heldCourse, holdSeat, isHeldSeat, reachLesson, visibleCourse } from './access';
import type { LessonStudy, Seat } from './access';
import { finishIfComplete, percentageOf, unlockChapters } from './progress';
import { completions, enrolments, unlocks } from './tables';
import { chaptersEarnedBy } from './unlocking';

export async function enrol(tx: Db, seat: Seat, now: Date): Promise<void> {
  await holdSeat(tx, seat, now);
  const { id: courseId } = await visibleCourse(tx, seat);
  await tx
    .insert(enrolments)
    .values({ accountId: seat.vetId, courseId, enrolledAt: now, lastActiveAt: now })
    .onConflictDoNothing();
}

const theEnrolment = sql.placeholder('enrolmentId');
const theLesson = sql.placeholder('lessonId');

const addCompletion = statement(sql`
  insert into ${completions} (enrolment_id, lesson_id, completed_at)
  values (${theEnrolment}, ${theLesson}, ${sql.placeholder('now')}) on conflict do nothing`);

const setLastLesson = statement(sql`
  update ${enrolments} set last_lesson_id = ${theLesson} where ${enrolments.id} = ${theEnrolment}`);

/** Returns the course's new completion percentage. */
export async function markCompleted(tx: Db, study: LessonStudy, now: Date): Promise<number> {
  const { enrolmentId, completed } = study.progress;
  await addCompletion(tx, { enrolmentId, lessonId: study.lesson.id, now: now.toISOString() });
  const progress = { ...study.progress, completed: new Set(completed).add(study.lesson.id) };
  const chapterIds = chaptersEarnedBy(study.lesson.id, study.outline, completed);
  await unlockChapters(tx, [{ progress, chapterIds }]);
  await finishIfComplete(tx, study, [progress], now);
  return percentageOf(progress, study.outline);
}

export async function markLastStudied(tx: Db, { progress, lesson }: LessonStudy): Promise<void> {
  await setLastLesson(tx, { enrolmentId: progress.enrolmentId, lessonId: lesson.id });
}

type AtLesson = Seat & { lessonId: number };

async function completeByOpening(tx: Db, { lessonId, ...seat }: AtLesson, now: Date) {
  await holdSeat(tx, seat, now);
  const study = await reachLesson(tx, seat, lessonId);
  if (study.lesson.type === 'Quiz') throw new ValidationError('A quiz is completed by passing it.');
  return { study, percent: await markCompleted(tx, study, now) };
}

/** Opening a lesson completes it. Returns the course's new completion percentage. */
export async function openLesson(tx: Db, opened: AtLesson, now: Date): Promise<number> {
  const { study, percent } = await completeByOpening(tx, opened, now);
  await markLastStudied(tx, study);
  return percent;
}

// Returns a row only if the lesson is completed, its chapter is unlocked and its file is unchanged.
// It never overwrites `last_lesson_id`: a player saves as it closes, which may be after the next
// lesson opens.
const keepPosition = statement(sql`
  with ${heldCourse}, enrolment as (
    update ${enrolments}
    set last_active_at = ${sql.placeholder('now')}, last_lesson_id = coalesce(last_lesson_id, ${lessons.id})
    from ${lessons}
    where ${isHeldSeat} and ${lessons.id} = ${theLesson} and ${lessons.type} <> 'Quiz'
      and ${lessons.file} = coalesce(${sql.placeholder('file')}::text, ${lessons.file})
      and exists (select from ${completions}
        where ${eq(completions.enrolmentId, enrolments.id)} and ${eq(completions.lessonId, lessons.id)})
      and exists (select from ${unlocks}
        where ${eq(unlocks.enrolmentId, enrolments.id)} and ${eq(unlocks.chapterId, lessons.chapterId)})
    returning ${enrolments.id}, ${lessons.file})
  update ${completions} set position = ${sql.placeholder('position')}, position_in = enrolment.file
  from enrolment where ${completions.enrolmentId} = enrolment.id and ${completions.lessonId} = ${theLesson}
  returning 1`);

/** Saves the vet's position in a lesson. Players call it often, so it is usually one statement. */
export async function savePosition(
  tx: Db,
  stop: AtLesson & { position: number; file: string | null },
  now: Date,
): Promise<void> {
  const values = { ...stop, now: now.toISOString() };
  if ((await keepPosition(tx, values)).length > 0) return;
  const { study } = await completeByOpening(tx, stop, now);
  if (stop.file !== null && stop.file !== study.lesson.file) {
    throw new ConflictError("This lesson's file has been replaced.", { code: fileReplaced });
  }
  await keepPosition(tx, values);
}
