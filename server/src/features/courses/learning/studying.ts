import { and, eq, sql } from 'drizzle-orm';
import type { Db } from '../../../platform/db/database';
import { Refusal } from '../../../platform/refusal';
import { holdSeat, reachLesson, studyOf, visibleCourse } from './access';
import type { LessonStudy, Seat } from './access';
import { grantWhatIsEarned, percentageOf } from './progress';
import { completions, enrolments } from './tables';

export async function enrol(tx: Db, seat: Seat, now: Date): Promise<void> {
  await holdSeat(tx, seat, now);
  const { id: courseId } = await visibleCourse(tx, seat);
  await tx
    .insert(enrolments)
    .values({ accountId: seat.vetId, courseId, enrolledAt: now, lastActiveAt: now })
    .onConflictDoNothing();
  const study = await studyOf(tx, seat);
  await grantWhatIsEarned(tx, study, [study.progress], now);
}

/** Returns the percentage that the course then stands at. */
export async function markCompleted(tx: Db, study: LessonStudy, now: Date): Promise<number> {
  const { enrolmentId, completed } = study.progress;
  await tx
    .insert(completions)
    .values({ enrolmentId, lessonId: study.lesson.id, completedAt: now })
    .onConflictDoNothing();
  const progress = { ...study.progress, completed: new Set(completed).add(study.lesson.id) };
  await grantWhatIsEarned(tx, study, [progress], now);
  return percentageOf(progress, study.outline);
}

export async function markLastStudied(tx: Db, { progress, lesson }: LessonStudy): Promise<void> {
  await tx
    .update(enrolments)
    .set({ lastLessonId: lesson.id })
    .where(eq(enrolments.id, progress.enrolmentId));
}

/** Opening a lesson completes it. With a `position`, it also remembers where the vet stopped. */
export async function openLesson(
  tx: Db,
  { lessonId, position, ...seat }: Seat & { lessonId: number; position?: number },
  now: Date,
): Promise<number> {
  await holdSeat(tx, seat, now);
  const study = await reachLesson(tx, seat, lessonId);
  if (study.lesson.type === 'Quiz') throw new Refusal(400, 'A quiz is completed by passing it.');
  const percent = await markCompleted(tx, study, now);
  if (position === undefined) await markLastStudied(tx, study);
  else await keepPosition(tx, study, position);
  return percent;
}

// It leaves the last lesson alone: a player saves as it closes, which may be after the next opens.
async function keepPosition(tx: Db, study: LessonStudy, position: number): Promise<void> {
  const { progress, lesson } = study;
  await tx
    .update(completions)
    .set({ position, positionIn: lesson.file })
    .where(
      and(eq(completions.enrolmentId, progress.enrolmentId), eq(completions.lessonId, lesson.id)),
    );
  await tx
    .update(enrolments)
    .set({ lastLessonId: sql`coalesce(${enrolments.lastLessonId}, ${lesson.id})` })
    .where(eq(enrolments.id, progress.enrolmentId));
}
