import type { Validated } from '@vetportal/contract/call';
import { dayjs } from '@vetportal/contract/dayjs';
import type { correctWebinar, uploadRecording } from '@vetportal/contract/webinars-admin';
import { timeHasPassedMessage, validateWebinarDate } from '@vetportal/contract/webinars-form';
import { formatUtcDay, hasEnded, shouldKeepJoins } from '@vetportal/contract/webinars-schedule';
import { and, eq, gt, isNotNull } from 'drizzle-orm';
import type { Db } from '../../platform/db/database';
import { requireRevision } from '../../platform/db/revisions';
import { ForbiddenError, ValidationError } from '../../platform/errors';
import type { Caller } from '../../platform/http/access';
import type { Platform } from '../../platform/platform';
import { waiveEvaluation } from '../certificates';
import { queueAnnouncement } from './announcements';
import { lockAttendees } from './attendance/lock-attendees';
import { syncCertificates } from './attendance/sync-certificates';
import { recomputeAttendance } from './attendance/rules';
import { loadStays, saveStays } from './attendance/saved-stays';
import { parseFormSchedule } from './authoring';
import { lockForEdit, lockAgainstJoins, lockWebinar } from './find-webinar';
import type { WebinarChanges } from './emails';
import { saveSpeakers } from './speakers-and-teasers';
import { webinarAttendance, webinars, webinarTeasers, type Webinar } from './tables';

// What an admin can still do to a webinar once it is published.

/** Returns the number of vets who will be emailed. */
export async function correctDetails(
  tx: Db,
  platform: Platform,
  admin: Caller,
  form: Validated<typeof correctWebinar, 'body'>,
): Promise<number> {
  const now = platform.clock.now();
  const saved = await lockForEdit(tx, form.webinar_id, form.revision);
  if (!saved.published) throw new ForbiddenError('This webinar is a draft. Edit it instead.');
  if (hasEnded(saved, now)) throw new ForbiddenError('A past webinar cannot be edited.');

  const details = {
    ...parseFormSchedule(form),
    title: form.webinar_title,
    link: form.webinar_link,
  };
  const corrected = { ...saved, ...details };
  // Skip the date check if the day is unchanged: a webinar that runs past midnight began
  // yesterday, and may still be extended.
  const sameDay = formatUtcDay(corrected.startsAt) === formatUtcDay(saved.startsAt);
  const dateError = sameDay ? undefined : validateWebinarDate(form.webinar_date, now);
  if (dateError) throw new ValidationError(dateError, { field: 'webinar_date' });
  if (hasEnded(corrected, now))
    throw new ValidationError(timeHasPassedMessage, { field: 'webinar_end_time' });

  const isRescheduled =
    !dayjs(corrected.startsAt).isSame(saved.startsAt) ||
    !dayjs(corrected.endsAt).isSame(saved.endsAt);
  const joins = isRescheduled ? await applyNewSchedule(tx, saved, corrected, now) : undefined;
  await tx.update(webinars).set(details).where(eq(webinars.id, saved.id));
  await saveSpeakers(tx, saved.id, form.speaker);
  await platform.audit(tx, admin, 'Corrected webinar', corrected.title);

  const changes = {
    newTitle: corrected.title !== saved.title,
    newLink: corrected.link !== saved.link,
    joins,
  };
  if (!isRescheduled && !changes.newTitle && !changes.newLink) return 0;
  return queueAnnouncement(platform, tx, corrected, isRescheduled ? 'moved' : 'corrected', changes);
}

/** Adjusts teaser dates and attendance. Returns whether Joins were kept, if there were any. */
async function applyNewSchedule(
  tx: Db,
  before: Webinar,
  webinar: Webinar,
  now: Date,
): Promise<WebinarChanges['joins']> {
  const day = formatUtcDay(webinar.startsAt);
  await tx
    .update(webinarTeasers)
    .set({ releaseDay: day })
    .where(and(eq(webinarTeasers.webinarId, webinar.id), gt(webinarTeasers.releaseDay, day)));

  await lockAgainstJoins(tx, webinar.id);
  const isForWebinar = eq(webinarAttendance.webinarId, webinar.id);
  const joinCount = await tx.$count(
    webinarAttendance,
    and(isForWebinar, isNotNull(webinarAttendance.joinedAt)),
  );
  const joinsStillCount = shouldKeepJoins(before, webinar);
  if (joinsStillCount) {
    // Both the minutes that count and those required depend on the schedule.
    await saveStays(tx, webinar, await loadStays(tx, webinar.id));
    await recomputeAttendance(tx, webinar, now);
  } else {
    await tx.delete(webinarAttendance).where(isForWebinar);
    await tx.update(webinars).set({ reportConfirmedAt: null }).where(eq(webinars.id, webinar.id));
  }
  if (joinCount === 0) return undefined;
  return joinsStillCount ? 'kept' : 'dropped';
}

export async function removeWebinar(
  tx: Db,
  platform: Platform,
  admin: Caller,
  id: number,
  revision?: number | null,
): Promise<void> {
  const now = platform.clock.now();
  const webinar = await lockWebinar(tx, id);
  const conflictMessage =
    'Another admin has just changed this webinar. Check it before you delete it.';
  requireRevision(webinar.revision, revision, conflictMessage);
  await lockAttendees(tx, id);
  if (hasEnded(webinar, now)) await syncCertificates(tx, webinar, now);
  else await queueAnnouncement(platform, tx, webinar, 'cancelled');
  await waiveEvaluation(tx, { kind: 'webinar', id }, now);
  const teasers = await tx
    .delete(webinarTeasers)
    .where(eq(webinarTeasers.webinarId, id))
    .returning();
  await tx.delete(webinars).where(eq(webinars.id, id));
  const { image, invitation, logo, recording } = webinar;
  const teaserImages = teasers.map((teaser) => teaser.image);
  await platform.files.release(tx, [image, invitation, logo, recording, ...teaserImages]);
  await platform.audit(tx, admin, 'Deleted webinar', webinar.title);
}

export async function setRecording(
  tx: Db,
  { clock, files, audit }: Platform,
  admin: Caller,
  { webinar_id: id, revision }: Validated<typeof uploadRecording, 'body'>,
  recording: string | undefined,
): Promise<void> {
  const webinar = await lockForEdit(tx, id, revision);
  if (!webinar.published || !hasEnded(webinar, clock.now())) {
    throw new ForbiddenError('A recording can be uploaded once the webinar has ended.');
  }
  if (!recording) throw new ValidationError('Choose a video to upload', { field: 'video_path' });
  await tx.update(webinars).set({ recording }).where(eq(webinars.id, id));
  await files.release(tx, [webinar.recording]);
  await audit(tx, admin, 'Published webinar recording', webinar.title);
}
