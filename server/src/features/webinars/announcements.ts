import { eq, sql } from 'drizzle-orm';
import type { Db } from '../../platform/db/database';
import { defineJob } from '../../platform/jobs/jobs';
import type { Platform } from '../../platform/platform';
import { accounts } from '../accounts';
import type { Occasion } from './calendar';
import { webinarLetter, type Reader } from './letters';
import { webinarEnrolments, webinars } from './tables';

interface Announcement {
  news: 'moved' | 'cancelled';
  /** A copy, since a cancelled webinar is gone by the time the job runs. */
  webinar: Omit<Occasion, 'startsAt' | 'endsAt'> & { startsAt: string; endsAt: string };
  accountIds: number[];
}

const announcement = defineJob<Announcement>('announce-webinar');

/** The webinar, under a sequence number newer than any calendar has seen. Its row must be locked. */
export async function nextCalendarSequence(tx: Db, webinar: Occasion): Promise<Occasion> {
  const { id, title, description, startsAt, endsAt } = webinar;
  const calendarSequence = webinar.calendarSequence + 1;
  await tx.update(webinars).set({ calendarSequence }).where(eq(webinars.id, id));
  return { id, title, description, startsAt, endsAt, calendarSequence };
}

/** Has every enrolled vet told, by a job, so that the admin does not wait. Returns how many. */
export async function announce(
  { jobs, clock }: Platform,
  tx: Db,
  webinar: Occasion,
  news: Announcement['news'],
): Promise<number> {
  const enrolled = await tx
    .update(webinarEnrolments)
    .set({ toldAt: clock.now() })
    .where(eq(webinarEnrolments.webinarId, webinar.id))
    .returning({ id: webinarEnrolments.accountId });
  const { startsAt, endsAt, ...revision } = await nextCalendarSequence(tx, webinar);
  await jobs.add(tx, announcement, {
    news,
    webinar: { ...revision, startsAt: startsAt.toISOString(), endsAt: endsAt.toISOString() },
    accountIds: enrolled.map(({ id }) => id),
  });
  return enrolled.length;
}

export function readersAmong(db: Db, accountIds: number[]): Promise<Reader[]> {
  return db
    .select({ email: accounts.email, country: accounts.country })
    .from(accounts)
    .where(sql`${accounts.id} = any(${sql.param(accountIds)}::int[])`);
}

export function deliverAnnouncements(platform: Platform): void {
  const { db, jobs, mail } = platform;
  jobs.work(announcement, ({ news, webinar: copy, accountIds }) =>
    db.transaction(async (tx) => {
      const webinar = { ...copy, startsAt: new Date(copy.startsAt), endsAt: new Date(copy.endsAt) };
      for (const reader of await readersAmong(tx, accountIds)) {
        await mail.queue(tx, webinarLetter(platform, news, webinar, reader));
      }
    }),
  );
}
