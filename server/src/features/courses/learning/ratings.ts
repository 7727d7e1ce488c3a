import { and, eq } from 'drizzle-orm';
import type { Db } from '../../../platform/db/database';
import { only } from '../../../platform/db/rows';
import { Refusal } from '../../../platform/refusal';
import { courses } from '../tables';
import { holdSeat, studyOf, type Seat } from './access';
import { selectCards } from './cards';
import { courseRatings } from './tables';

export async function ratingBy(db: Db, { vetId, courseId }: Seat): Promise<number | null> {
  const [rating] = await db
    .select()
    .from(courseRatings)
    .where(and(eq(courseRatings.accountId, vetId), eq(courseRatings.courseId, courseId)));
  return rating?.score ?? null;
}

/** Returns the new average. */
export async function rate(tx: Db, seat: Seat, score: number, now: Date): Promise<number> {
  await holdSeat(tx, seat, now);
  const { progress } = await studyOf(tx, seat);
  if (!progress.finished)
    throw new Refusal(403, 'You can rate a course once you have finished it.');
  await tx
    .insert(courseRatings)
    .values({ accountId: seat.vetId, courseId: seat.courseId, score })
    .onConflictDoUpdate({
      target: [courseRatings.accountId, courseRatings.courseId],
      set: { score },
    });
  return only(await selectCards(tx, seat.vetId).where(eq(courses.id, seat.courseId))).averageRating;
}
