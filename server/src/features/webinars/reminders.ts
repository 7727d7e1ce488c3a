import { dayjs } from '@vetportal/contract/dayjs';
import { and, eq, gt, lt, lte } from 'drizzle-orm';
import { inTransaction } from '../../platform/db/transactions';
import type { Platform } from '../../platform/platform';
import { readersAmong } from './announcements';
import { getMailOptions, prepareWebinarLetter } from './letters';
import { webinarEnrolments, webinars } from './tables';

/** When each reminder is due, and when an unsent one expires, in hours before the start. */
const reminders = [
  { due: 24, lapses: 12 },
  { due: 1, lapses: 0 },
];

const addHours = (time: Date, hours: number) => dayjs.utc(time).add(hours, 'hour').toDate();

/** Sets `toldAt` and queues in one transaction, so a restart or second process repeats no email. */
export async function sendReminders(platform: Platform): Promise<void> {
  const { db, clock, mail } = platform;
  const now = clock.now();
  for (const { due, lapses } of reminders) {
    await inTransaction(db, async (tx) => {
      const soon = await tx
        .select()
        .from(webinars)
        .where(
          and(
            gt(webinars.startsAt, addHours(now, lapses)),
            lte(webinars.startsAt, addHours(now, due)),
          ),
        )
        .orderBy(webinars.id)
        .for('share');
      for (const webinar of soon) {
        const untold = lt(webinarEnrolments.toldAt, addHours(webinar.startsAt, -due));
        const marked = await tx
          .update(webinarEnrolments)
          .set({ toldAt: now })
          .where(and(eq(webinarEnrolments.webinarId, webinar.id), untold))
          .returning({ id: webinarEnrolments.accountId });
        const accountIds = marked.map(({ id }) => id);
        const options = {
          ...getMailOptions('reminder', webinar),
          expiresAt: addHours(webinar.startsAt, -lapses),
        };
        const letterTo = prepareWebinarLetter(platform, 'reminder', webinar);
        for (const reader of await readersAmong(tx, accountIds)) {
          await mail.queue(tx, letterTo(reader), options);
        }
      }
    });
  }
}
