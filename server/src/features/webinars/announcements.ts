import { dayjs } from '@vetportal/contract/dayjs';
import { and, eq, inArray, sql } from 'drizzle-orm';
import type { Db } from '../../platform/db/database';
import { inTransaction } from '../../platform/db/transactions';
import { defineJob } from '../../platform/jobs/jobs';
import type { Platform } from '../../platform/platform';
import { accounts } from '../accounts';
import type { Occasion } from './calendar';
import { getMailOptions, prepareWebinarLetter, type Changes, type Reader } from './letters';
import { webinarEnrolments, webinars } from './tables';

interface Announcement {
  news: 'moved' | 'corrected' | 'cancelled';
  changes?: Changes;
  /** A snapshot, because a cancelled webinar is deleted before the job runs. */
  webinar: Omit<Occasion, 'startsAt' | 'endsAt'> & { startsAt: string; endsAt: string };
  accountIds: number[];
}

const announcement = defineJob<Announcement>('announce-webinar');

/** Small, so that a job only briefly blocks the webinar's enrolments and the embedded database. */
const vetsPerJob = 100;

/** Returns the webinar with a new iCalendar SEQUENCE number. Its row must be locked. */
export async function nextCalendarSequence(tx: Db, webinar: Occasion): Promise<Occasion> {
  const { id, title, description, startsAt, endsAt } = webinar;
  const calendarSequence = webinar.calendarSequence + 1;
  await tx.update(webinars).set({ calendarSequence }).where(eq(webinars.id, id));
  return { id, title, description, startsAt, endsAt, calendarSequence };
}

/** Queues jobs that email the enrolled vets, so the admin does not wait. Returns the vet count. */
export async function announce(
  { jobs, clock }: Platform,
  tx: Db,
  webinar: Occasion,
  news: Announcement['news'],
  changes?: Changes,
): Promise<number> {
  const enrolled = await tx
    .update(webinarEnrolments)
    .set({ toldAt: clock.now() })
    .where(eq(webinarEnrolments.webinarId, webinar.id))
    .returning({ id: webinarEnrolments.accountId });
  const { startsAt, endsAt, ...rest } = await nextCalendarSequence(tx, webinar);
  const copy = { ...rest, startsAt: startsAt.toISOString(), endsAt: endsAt.toISOString() };
  for (let from = 0; from < enrolled.length; from += vetsPerJob) {
    const accountIds = enrolled.slice(from, from + vetsPerJob).map(({ id }) => id);
    await jobs.add(tx, announcement, { news, changes, webinar: copy, accountIds });
  }
  return enrolled.length;
}

/** Locks the accounts, so a concurrent deletion either comes first or removes the email too. */
export function readersAmong(db: Db, accountIds: number[]): Promise<Reader[]> {
  return db
    .select({ email: accounts.email, country: accounts.country })
    .from(accounts)
    .where(sql`${accounts.id} = any(${sql.param(accountIds)}::int[])`)
    .for('key share');
}

export function deliverAnnouncements(platform: Platform): void {
  const { db, jobs, mail } = platform;
  jobs.work(announcement, (announced) =>
    inTransaction(db, async (tx) => {
      const due = await loadWhatIsDue(tx, announced);
      if (!due) return;
      const { news, changes } = announced;
      const letterTo = prepareWebinarLetter(platform, news, due.webinar, changes);
      for (const reader of await readersAmong(tx, due.accountIds)) {
        await mail.queue(tx, letterTo(reader), getMailOptions(news, due.webinar));
      }
    }),
  );
}

/**
 * Jobs may run late or out of order, so a correction uses the webinar's current details and goes
 * only to vets who are still enrolled. Returns null if the webinar has since been cancelled.
 */
async function loadWhatIsDue(
  tx: Db,
  { news, webinar: copy, accountIds }: Announcement,
): Promise<{ webinar: Occasion; accountIds: number[] } | null> {
  if (news === 'cancelled') {
    const times = { startsAt: dayjs(copy.startsAt).toDate(), endsAt: dayjs(copy.endsAt).toDate() };
    return { webinar: { ...copy, ...times }, accountIds };
  }
  const [webinar] = await tx.select().from(webinars).where(eq(webinars.id, copy.id)).for('share');
  if (!webinar) return null;
  const { webinarId, accountId } = webinarEnrolments;
  const enrolled = await tx
    .select({ accountId })
    .from(webinarEnrolments)
    .where(and(eq(webinarId, webinar.id), inArray(accountId, accountIds)));
  return { webinar, accountIds: enrolled.map((row) => row.accountId) };
}
