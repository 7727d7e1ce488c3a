import { hasEnded, getJoinOpenTime, getLinkExpiry } from '@vetportal/contract/webinars-schedule';
import { and, eq, isNull, sql } from 'drizzle-orm';
import type { Db } from '../../platform/db/database';
import { isForeignKeyViolation } from '../../platform/db/rows';
import { ForbiddenError, firstOrNotFound, NotFoundError } from '../../platform/errors';
import type { Caller } from '../../platform/http/access';
import type { Platform } from '../../platform/platform';
import { isPublished } from './find-webinar';
import { webinarAttendance, webinarEnrolments, webinars, type Webinar } from './tables';
import { getParticipationSql } from './vet-views';

/**
 * Records the vet's first Join, and returns the meeting link. Everyone presses Join together, so it
 * does one read and at most one write, and takes no lock that makes vets wait for each other. Its
 * shared locks stop a Join from surviving a concurrent unenrolment or postponement.
 */
export async function joinMeeting(
  tx: Db,
  { clock }: Platform,
  vet: Caller,
  id: number,
  { onlyIfJoined = false },
): Promise<string> {
  const { joined } = getParticipationSql(vet);
  const enrolled = sql<boolean>`exists (select from ${webinarEnrolments}
    where ${and(eq(webinarEnrolments.webinarId, id), eq(webinarEnrolments.accountId, vet.id))} for key share)`;
  const { link, startsAt, endsAt, attendanceBy } = webinars;
  const rows = await tx
    .select({ link, startsAt, endsAt, attendanceBy, enrolled, joined })
    .from(webinars)
    .where(and(eq(webinars.id, id), isPublished))
    .for('key share');
  const webinar = firstOrNotFound(rows, 'webinar');
  const now = clock.now();

  if (!webinar.enrolled) throw new ForbiddenError('Enroll in this webinar to join it.');
  if (now < getJoinOpenTime(webinar))
    throw new ForbiddenError('Join opens 15 minutes before the start.');
  if (webinar.joined && now < getLinkExpiry(webinar)) return webinar.link;
  if (hasEnded(webinar, now)) throw new ForbiddenError('This webinar has ended.');
  if (onlyIfJoined) throw new ForbiddenError('Press Join to get the meeting link.');

  const countsAsAttendance = webinar.attendanceBy === 'join';
  const { correctedTo, attended, joinedAt, webinarId, accountId } = webinarAttendance;
  try {
    await tx
      .insert(webinarAttendance)
      .values({ webinarId: id, accountId: vet.id, joinedAt: now, attended: countsAsAttendance })
      .onConflictDoUpdate({
        target: [webinarId, accountId],
        set: {
          joinedAt: now,
          attended: sql`coalesce(${correctedTo}, ${attended} or ${countsAsAttendance})`,
        },
        setWhere: isNull(joinedAt),
      });
  } catch (error) {
    throw isForeignKeyViolation(error) ? new NotFoundError('There is no such webinar.') : error;
  }
  return webinar.link;
}

/** Clears the vet's Join, but keeps any reported minutes and any admin's correction. */
export async function withdrawJoin(tx: Db, webinar: Webinar, vet: Caller): Promise<void> {
  const { webinarId, accountId, correctedTo, minutes, attended } = webinarAttendance;
  const isOwnRow = and(eq(webinarId, webinar.id), eq(accountId, vet.id));
  await tx.delete(webinarAttendance).where(and(isOwnRow, isNull(correctedTo), isNull(minutes)));
  const byReport = webinar.attendanceBy === 'report';
  await tx
    .update(webinarAttendance)
    .set({ joinedAt: null, attended: sql`coalesce(${correctedTo}, ${attended} and ${byReport})` })
    .where(isOwnRow);
}
