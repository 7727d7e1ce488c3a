import { hasEnded, joinOpensAt, linkKeptUntil } from '@vetportal/contract/webinars-schedule';
import { and, eq, isNull, sql } from 'drizzle-orm';
import type { Db } from '../../platform/db/database';
import { isBrokenReference } from '../../platform/db/rows';
import { ForbiddenError, found, NotFoundError } from '../../platform/errors';
import type { Caller } from '../../platform/http/access';
import type { Platform } from '../../platform/platform';
import { isPublished } from './finding';
import { webinarAttendance, webinars } from './tables';
import { standingOf } from './vet-views';

/**
 * Records the vet's first Join, and gives the meeting link. Everyone presses it at once, so it is
 * one read and at most one write, with no row that vets wait on in turn.
 */
export async function join(tx: Db, { clock }: Platform, vet: Caller, id: number): Promise<string> {
  const { enrolled, joined } = standingOf(vet);
  const { link, startsAt, endsAt, attendanceBy } = webinars;
  const rows = await tx
    .select({ link, startsAt, endsAt, attendanceBy, enrolled, joined })
    .from(webinars)
    .where(and(eq(webinars.id, id), isPublished));
  const webinar = found(rows, 'webinar');
  const now = clock.now();

  if (!webinar.enrolled) throw new ForbiddenError('Enroll in this webinar to join it.');
  if (now < joinOpensAt(webinar))
    throw new ForbiddenError('Join opens 15 minutes before the start.');
  if (webinar.joined && now < linkKeptUntil(webinar)) return webinar.link;
  if (hasEnded(webinar, now)) throw new ForbiddenError('This webinar has ended.');

  const counts = webinar.attendanceBy === 'join';
  const { correctedTo, attended, joinedAt, webinarId, accountId } = webinarAttendance;
  try {
    await tx
      .insert(webinarAttendance)
      .values({ webinarId: id, accountId: vet.id, joinedAt: now, attended: counts })
      .onConflictDoUpdate({
        target: [webinarId, accountId],
        set: { joinedAt: now, attended: sql`coalesce(${correctedTo}, ${attended} or ${counts})` },
        setWhere: isNull(joinedAt),
      });
  } catch (error) {
    throw isBrokenReference(error) ? new NotFoundError('There is no such webinar.') : error;
  }
  return webinar.link;
}
