import { and, eq, gt, lt, lte } from 'drizzle-orm';
import { after, DAY, HOUR } from '../../platform/clock';
import { inTransaction } from '../../platform/db/transactions';
import type { Platform } from '../../platform/platform';
import { readersAmong } from './announcements';
import { getMailOptions, webinarLetter } from './letters';
import { webinarEnrolments, webinars } from './tables';

/** How long before the start each is due, and how long before it one not yet sent is dropped. */
const reminders = [
  { due: DAY, lapses: 12 * HOUR },
  { due: HOUR, lapses: 0 },
];

/** Marks and queues in one transaction, so that neither a restart nor a second process repeats one. */
export async function sendReminders(platform: Platform): Promise<void> {
  const { db, clock, mail } = platform;
  const now = clock.now();
  for (const { due, lapses } of reminders) {
    await inTransaction(db, async (tx) => {
      const soon = await tx
        .select()
        .from(webinars)
        .where(
          and(gt(webinars.startsAt, after(now, lapses)), lte(webinars.startsAt, after(now, due))),
        )
        .orderBy(webinars.id)
        .for('share');
      for (const webinar of soon) {
        const untold = lt(webinarEnrolments.toldAt, after(webinar.startsAt, -due));
        const marked = await tx
          .update(webinarEnrolments)
          .set({ toldAt: now })
          .where(and(eq(webinarEnrolments.webinarId, webinar.id), untold))
          .returning({ id: webinarEnrolments.accountId });
        const accountIds = marked.map(({ id }) => id);
        const options = {
          ...getMailOptions('reminder', webinar),
          expiresAt: after(webinar.startsAt, -lapses),
        };
        for (const reader of await readersAmong(tx, accountIds)) {
          await mail.queue(tx, webinarLetter(platform, 'reminder', webinar, reader), options);
        }
      }
    });
  }
}
