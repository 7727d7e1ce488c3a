import { enrolmentClosedMessage } from '@vetportal/contract/webinars';
import { getEnrolmentDeadline, hasEnded } from '@vetportal/contract/webinars-schedule';
import { and, eq } from 'drizzle-orm';
import type { Db } from '../../platform/db/database';
import { ForbiddenError } from '../../platform/errors';
import type { Caller } from '../../platform/http/access';
import type { Platform } from '../../platform/platform';
import { incrementCalendarSequence } from './announcements';
import { isPublished, lockWebinar } from './find-webinar';
import { withdrawJoin } from './join-meeting';
import { loadEmailContext } from './calendar';
import { getMailOptions, prepareWebinarEmail } from './emails';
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
  if (now >= getEnrolmentDeadline(webinar)) throw new ForbiddenError(enrolmentClosedMessage);
  const added = await tx
    .insert(webinarEnrolments)
    .values({ webinarId, accountId: vet.id, enrolledAt: now, toldAt: now })
    .onConflictDoNothing()
    .returning();
  if (added.length > 0) await queueEnrolmentEmail(platform, tx, webinar, vet, 'enrolled');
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
  if (hasEnded(webinar, now)) throw new ForbiddenError(enrolmentClosedMessage);
  const removed = await tx
    .delete(webinarEnrolments)
    .where(and(eq(webinarEnrolments.webinarId, webinarId), eq(webinarEnrolments.accountId, vet.id)))
    .returning();
  if (removed.length === 0) return;
  if (now < webinar.startsAt) await withdrawJoin(tx, webinar, vet);
  await queueEnrolmentEmail(platform, tx, webinar, vet, 'unenrolled');
}

async function queueEnrolmentEmail(
  platform: Platform,
  tx: Db,
  webinar: Webinar,
  vet: Caller,
  kind: 'enrolled' | 'unenrolled',
): Promise<void> {
  const createEmail = prepareWebinarEmail(
    await loadEmailContext(tx, platform),
    kind,
    await incrementCalendarSequence(tx, webinar),
  );
  await platform.mail.queue(tx, createEmail(vet), {
    ...getMailOptions(kind, webinar),
    throttled: true,
    expiresAt: webinar.endsAt,
  });
}
