import { eq, sql } from 'drizzle-orm';
import type { Db } from '../../../platform/db/database';
import { only } from '../../../platform/db/rows';
import { ForbiddenError } from '../../../platform/errors';
import { courses } from '../tables';
import { holdSeat, studyOf, type Seat } from './access';
import { selectCards, theVet } from './cards';
import { courseRatings } from './tables';

/** The vet's own score for the course in the outer query, or null. */
export const ownRating = sql<number | null>`(select ${courseRatings.score} from ${courseRatings}
  where ${courseRatings.accountId} = ${theVet} and ${courseRatings.courseId} = ${courses.id})`;

/** Returns the new average. */
export async function rate(tx: Db, seat: Seat, score: number, now: Date): Promise<number> {
  await holdSeat(tx, seat, now);
  const { progress } = await studyOf(tx, seat);
  if (!progress.finished)
    throw new ForbiddenError('You can rate a course once you have finished it.');
  await tx
    .insert(courseRatings)
    .values({ accountId: seat.vetId, courseId: seat.courseId, score })
    .onConflictDoUpdate({
      target: [courseRatings.accountId, courseRatings.courseId],
      set: { score },
    });
  return only(await selectCards(tx, seat.vetId).where(eq(courses.id, seat.courseId))).averageRating;
}
