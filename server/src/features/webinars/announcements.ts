import { dayjs } from '@vetportal/contract/dayjs';
import { and, eq, inArray, sql } from 'drizzle-orm';
import type { Db } from '../../platform/db/database';
import { inTransaction } from '../../platform/db/transactions';
import { defineJob } from '../../platform/jobs/jobs';
import type { Platform } from '../../platform/platform';
import { accounts, isMailableVet } from '../accounts';
import { loadEmailContext, type WebinarEvent } from './calendar';
import { getMailOptions, prepareWebinarEmail, type WebinarChanges, type Recipient } from './emails';
import { webinarEnrolments, webinars } from './tables';

interface Announcement {
  news: 'moved' | 'corrected' | 'cancelled';
  changes?: WebinarChanges;
  /** A snapshot, because a cancelled webinar is deleted before the job runs. */
  webinar: Omit<WebinarEvent, 'startsAt' | 'endsAt'> & { startsAt: string; endsAt: string };
  accountIds: number[];
}

const announcementJob = defineJob<Announcement>('announce-webinar');

/** Small, so that a job only briefly blocks the webinar's enrolments and the embedded database. */
const vetsPerJob = 100;

/** Returns the webinar with a new iCalendar SEQUENCE number. Its row must be locked. */
export async function incrementCalendarSequence(
  tx: Db,
  webinar: WebinarEvent,
): Promise<WebinarEvent> {
  const { id, title, description, startsAt, endsAt } = webinar;
  const calendarSequence = webinar.calendarSequence + 1;
  await tx.update(webinars).set({ calendarSequence }).where(eq(webinars.id, id));
  return { id, title, description, startsAt, endsAt, calendarSequence };
}

/** Queues jobs that email the enrolled vets, so the admin does not wait. Returns the vet count. */
export async function queueAnnouncement(
  { jobs, clock }: Platform,
  tx: Db,
  webinar: WebinarEvent,
  kind: Announcement['news'],
  changes?: WebinarChanges,
): Promise<number> {
  const enrolled = await tx
    .update(webinarEnrolments)
    .set({ toldAt: clock.now() })
    .where(eq(webinarEnrolments.webinarId, webinar.id))
    .returning({ id: webinarEnrolments.accountId });
  const { startsAt, endsAt, ...rest } = await incrementCalendarSequence(tx, webinar);
  const snapshot = { ...rest, startsAt: startsAt.toISOString(), endsAt: endsAt.toISOString() };
  for (let offset = 0; offset < enrolled.length; offset += vetsPerJob) {
    const accountIds = enrolled.slice(offset, offset + vetsPerJob).map(({ id }) => id);
    await jobs.add(tx, announcementJob, { news: kind, changes, webinar: snapshot, accountIds });
  }
  return enrolled.length;
}

/** Locks the accounts, so a concurrent deletion either comes first or removes the email too. */
export function lockRecipients(db: Db, accountIds: number[]): Promise<Recipient[]> {
  return db
    .select({ email: accounts.email, country: accounts.country })
    .from(accounts)
    .where(and(sql`${accounts.id} = any(${sql.param(accountIds)}::int[])`, isMailableVet))
    .for('key share');
}

export function registerAnnouncementWorker(platform: Platform): void {
  const { db, jobs, mail } = platform;
  jobs.work(announcementJob, (payload) =>
    inTransaction(db, async (tx) => {
      const current = await refreshAnnouncement(tx, payload);
      if (!current) return;
      const { news: kind, changes } = payload;
      const createEmail = prepareWebinarEmail(
        await loadEmailContext(tx, platform),
        kind,
        current.webinar,
        changes,
      );
      for (const recipient of await lockRecipients(tx, current.accountIds)) {
        await mail.queue(tx, createEmail(recipient), getMailOptions(kind, current.webinar));
      }
    }),
  );
}

/**
 * Jobs may run late or out of order, so a correction uses the webinar's current details and goes
 * only to vets who are still enrolled. Returns null if the webinar has since been cancelled.
 */
async function refreshAnnouncement(
  tx: Db,
  { news: kind, webinar: snapshot, accountIds }: Announcement,
): Promise<{ webinar: WebinarEvent; accountIds: number[] } | null> {
  if (kind === 'cancelled') {
    const times = {
      startsAt: dayjs(snapshot.startsAt).toDate(),
      endsAt: dayjs(snapshot.endsAt).toDate(),
    };
    return { webinar: { ...snapshot, ...times }, accountIds };
  }
  const [webinar] = await tx
    .select()
    .from(webinars)
    .where(eq(webinars.id, snapshot.id))
    .for('share');
  if (!webinar) return null;
  const { webinarId, accountId } = webinarEnrolments;
  const enrolled = await tx
    .select({ accountId })
    .from(webinarEnrolments)
    .where(and(eq(webinarId, webinar.id), inArray(accountId, accountIds)));
  return { webinar, accountIds: enrolled.map((row) => row.accountId) };
}
