import { enrolmentClosed } from '@vetportal/contract/webinars';
import { enrolmentClosesAt, hasEnded } from '@vetportal/contract/webinars-schedule';
import { and, eq } from 'drizzle-orm';
import type { Db } from '../../platform/db/database';
import { ForbiddenError } from '../../platform/errors';
import type { Caller } from '../../platform/http/access';
import type { Platform } from '../../platform/platform';
import { nextCalendarSequence } from './announcements';
import { isPublished, lockWebinar } from './finding';
import { withdrawJoin } from './joining';
import { getMailOptions, prepareWebinarLetter } from './letters';
import { webinarEnrolments, type Webinar } from './tables';

/** Enrolling again changes nothing, and sends nothing. */
export async function enrol(
  tx: Db,
  platform: Platform,
  vet: Caller,
  webinarId: number,
): Promise<void> {
  const webinar = await lockWebinar(tx, webinarId, isPublished);
  const now = platform.clock.now();
  if (now >= enrolmentClosesAt(webinar)) throw new ForbiddenError(enrolmentClosed);
  const added = await tx
    .insert(webinarEnrolments)
    .values({ webinarId, accountId: vet.id, enrolledAt: now, toldAt: now })
    .onConflictDoNothing()
    .returning();
  if (added.length > 0) await updateCalendar(platform, tx, webinar, vet, 'enrolled');
}

/** A vet may unenrol until the end, even after enrolment has closed. */
export async function unenrol(
  tx: Db,
  platform: Platform,
  vet: Caller,
  webinarId: number,
): Promise<void> {
  const webinar = await lockWebinar(tx, webinarId, isPublished);
  const now = platform.clock.now();
  if (hasEnded(webinar, now)) throw new ForbiddenError(enrolmentClosed);
  const removed = await tx
    .delete(webinarEnrolments)
    .where(and(eq(webinarEnrolments.webinarId, webinarId), eq(webinarEnrolments.accountId, vet.id)))
    .returning();
  if (removed.length === 0) return;
  if (now < webinar.startsAt) await withdrawJoin(tx, webinar, vet);
  await updateCalendar(platform, tx, webinar, vet, 'unenrolled');
}

async function updateCalendar(
  platform: Platform,
  tx: Db,
  webinar: Webinar,
  vet: Caller,
  news: 'enrolled' | 'unenrolled',
): Promise<void> {
  const letterTo = prepareWebinarLetter(platform, news, await nextCalendarSequence(tx, webinar));
  await platform.mail.queue(tx, letterTo(vet), {
    ...getMailOptions(news, webinar),
    throttled: true,
    expiresAt: webinar.endsAt,
  });
}
