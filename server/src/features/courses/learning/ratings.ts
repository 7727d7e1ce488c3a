import { eq, sql } from 'drizzle-orm';
import type { Db } from '../../../platform/db/database';
import { expectOne } from '../../../platform/db/rows';
import { ForbiddenError } from '../../../platform/errors';
import { courses } from '../tables';
import { lockEnrolment, requireEnrolment, type EnrolmentKey } from './access';
import { selectCards, vetIdParam } from './cards';
import { courseRatings } from './tables';

/** The vet's own score for the course in the outer query, or null. */
export const ownRatingSql = sql<number | null>`(select ${courseRatings.score} from ${courseRatings}
  where ${courseRatings.accountId} = ${vetIdParam} and ${courseRatings.courseId} = ${courses.id})`;

/** Returns the new average. */
export async function saveRating(
  tx: Db,
  enrolmentKey: EnrolmentKey,
  score: number,
  now: Date,
): Promise<number> {
  await lockEnrolment(tx, enrolmentKey, now);
  const { progress } = await requireEnrolment(tx, enrolmentKey);
  if (!progress.finished)
    throw new ForbiddenError('You can rate a course once you have finished it.');
  await tx
    .insert(courseRatings)
    .values({ accountId: enrolmentKey.vetId, courseId: enrolmentKey.courseId, score })
    .onConflictDoUpdate({
      target: [courseRatings.accountId, courseRatings.courseId],
      set: { score },
    });
  return expectOne(
    await selectCards(tx, enrolmentKey.vetId).where(eq(courses.id, enrolmentKey.courseId)),
  ).averageRating;
}
