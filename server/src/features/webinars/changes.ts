import type { Checked } from '@vetportal/contract/call';
import type { correctWebinar } from '@vetportal/contract/webinars-admin';
import { webinarDateProblem } from '@vetportal/contract/webinars-form';
import { dayOf, hasEnded, joinOpensAt } from '@vetportal/contract/webinars-schedule';
import { and, eq, gt } from 'drizzle-orm';
import type { Db } from '../../platform/db/database';
import type { Caller } from '../../platform/http/access';
import type { Platform } from '../../platform/platform';
import { fieldRefusal, Refusal } from '../../platform/refusal';
import { announce } from './announcements';
import { settleCertificates } from './attendance/certifying';
import { scheduleIn } from './authoring';
import { lockWebinar } from './finding';
import { saveSpeakers } from './speakers-and-teasers';
import { webinarAttendance, webinars, webinarTeasers, type Webinar } from './tables';

// What an admin can still do to a webinar once it is published.

/** Returns how many vets are being told of a new time. */
export function correctDetails(
  platform: Platform,
  admin: Caller,
  form: Checked<typeof correctWebinar, 'body'>,
): Promise<number> {
  const now = platform.clock.now();
  return platform.db.transaction(async (tx) => {
    const saved = await lockWebinar(tx, form.webinar_id);
    if (!saved.published) throw new Refusal(403, 'This webinar is a draft. Edit it instead.');
    if (hasEnded(saved, now)) throw new Refusal(403, 'A past webinar cannot be edited.');

    const details = { ...scheduleIn(form), title: form.webinar_title, link: form.webinar_link };
    const corrected = { ...saved, ...details };
    // One that runs past midnight began yesterday, and may still be given a later end.
    const sameDay = dayOf(corrected.startsAt) === dayOf(saved.startsAt);
    const problem = sameDay ? undefined : webinarDateProblem(form.webinar_date, now);
    if (problem) throw fieldRefusal('webinar_date', problem);
    if (hasEnded(corrected, now)) throw fieldRefusal('webinar_end_time', 'That time has passed');

    await tx.update(webinars).set(details).where(eq(webinars.id, saved.id));
    await saveSpeakers(tx, saved.id, form.speaker);
    await platform.audit(tx, admin, 'Corrected webinar', corrected.title);
    if (+corrected.startsAt === +saved.startsAt && +corrected.endsAt === +saved.endsAt) return 0;
    await followNewTime(tx, corrected, now);
    return announce(platform, tx, corrected, 'moved');
  });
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

export function removeWebinar(platform: Platform, admin: Caller, id: number): Promise<void> {
  const now = platform.clock.now();
  return platform.db.transaction(async (tx) => {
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
  });
}

export function setRecording(
  { db, clock, files, audit }: Platform,
  admin: Caller,
  id: number,
  recording: string | undefined,
): Promise<void> {
  return db.transaction(async (tx) => {
    const webinar = await lockWebinar(tx, id);
    if (!webinar.published || !hasEnded(webinar, clock.now())) {
      throw new Refusal(403, 'A recording can be uploaded once the webinar has ended.');
    }
    if (!recording) throw fieldRefusal('video_path', 'Choose a video to upload');
    await tx.update(webinars).set({ recording }).where(eq(webinars.id, id));
    await files.release(tx, [webinar.recording]);
    await audit(tx, admin, 'Published webinar recording', webinar.title);
  });
}
