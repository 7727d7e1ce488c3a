import type { Checked } from '@vetportal/contract/call';
import type { correctWebinar } from '@vetportal/contract/webinars-admin';
import { webinarDateProblem } from '@vetportal/contract/webinars-form';
import { dayOf, hasEnded, joinOpensAt } from '@vetportal/contract/webinars-schedule';
import { and, eq, gt } from 'drizzle-orm';
import type { Db } from '../../platform/db/database';
import { ForbiddenError, ValidationError } from '../../platform/errors';
import type { Caller } from '../../platform/http/access';
import type { Platform } from '../../platform/platform';
import { announce } from './announcements';
import { settleCertificates } from './attendance/certifying';
import { scheduleIn } from './authoring';
import { lockWebinar } from './finding';
import { saveSpeakers } from './speakers-and-teasers';
import { webinarAttendance, webinars, webinarTeasers, type Webinar } from './tables';

// What an admin can still do to a webinar once it is published.

/** Returns how many vets are being told of a new time. */
export async function correctDetails(
  tx: Db,
  platform: Platform,
  admin: Caller,
  form: Checked<typeof correctWebinar, 'body'>,
): Promise<number> {
  const now = platform.clock.now();
  const saved = await lockWebinar(tx, form.webinar_id);
  if (!saved.published) throw new ForbiddenError('This webinar is a draft. Edit it instead.');
  if (hasEnded(saved, now)) throw new ForbiddenError('A past webinar cannot be edited.');

  const details = { ...scheduleIn(form), title: form.webinar_title, link: form.webinar_link };
  const corrected = { ...saved, ...details };
  // One that runs past midnight began yesterday, and may still be given a later end.
  const sameDay = dayOf(corrected.startsAt) === dayOf(saved.startsAt);
  const problem = sameDay ? undefined : webinarDateProblem(form.webinar_date, now);
  if (problem) throw new ValidationError(problem, { field: 'webinar_date' });
  if (hasEnded(corrected, now))
    throw new ValidationError('That time has passed', { field: 'webinar_end_time' });

  await tx.update(webinars).set(details).where(eq(webinars.id, saved.id));
  await saveSpeakers(tx, saved.id, form.speaker);
  await platform.audit(tx, admin, 'Corrected webinar', corrected.title);
  if (+corrected.startsAt === +saved.startsAt && +corrected.endsAt === +saved.endsAt) return 0;
  await followNewTime(tx, corrected, now);
  return announce(platform, tx, corrected, 'moved');
}

async function followNewTime(tx: Db, webinar: Webinar, now: Date): Promise<void> {
  const day = dayOf(webinar.startsAt);
  await tx
    .update(webinarTeasers)
    .set({ releaseDay: day })
    .where(and(eq(webinarTeasers.webinarId, webinar.id), gt(webinarTeasers.releaseDay, day)));
  // Whoever joined a meeting that was then put off has not attended it yet.
  if (now < joinOpensAt(webinar)) {
    await tx.delete(webinarAttendance).where(eq(webinarAttendance.webinarId, webinar.id));
  }
}

export async function removeWebinar(
  tx: Db,
  platform: Platform,
  admin: Caller,
  id: number,
): Promise<void> {
  const now = platform.clock.now();
  const webinar = await lockWebinar(tx, id);
  if (hasEnded(webinar, now)) await settleCertificates(tx, webinar, now);
  else await announce(platform, tx, webinar, 'cancelled');
  const teasers = await tx
    .delete(webinarTeasers)
    .where(eq(webinarTeasers.webinarId, id))
    .returning();
  await tx.delete(webinars).where(eq(webinars.id, id));
  const { image, invitation, logo, recording } = webinar;
  const pictures = teasers.map((teaser) => teaser.image);
  await platform.files.release(tx, [image, invitation, logo, recording, ...pictures]);
  await platform.audit(tx, admin, 'Deleted webinar', webinar.title);
}

export async function setRecording(
  tx: Db,
  { clock, files, audit }: Platform,
  admin: Caller,
  id: number,
  recording: string | undefined,
): Promise<void> {
  const webinar = await lockWebinar(tx, id);
  if (!webinar.published || !hasEnded(webinar, clock.now())) {
    throw new ForbiddenError('A recording can be uploaded once the webinar has ended.');
  }
  if (!recording) throw new ValidationError('Choose a video to upload', { field: 'video_path' });
  await tx.update(webinars).set({ recording }).where(eq(webinars.id, id));
  await files.release(tx, [webinar.recording]);
  await audit(tx, admin, 'Published webinar recording', webinar.title);
}
