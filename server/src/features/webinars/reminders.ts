import { dayjs } from '@vetportal/contract/dayjs';
import { and, eq, gt, lt, lte } from 'drizzle-orm';
import { inTransaction } from '../../platform/db/transactions';
import type { Platform } from '../../platform/platform';
import { lockRecipients } from './announcements';
import { loadEmailContext } from './calendar';
import { getMailOptions, prepareWebinarEmail } from './emails';
import { webinarEnrolments, webinars } from './tables';

/** When each reminder is due, and when an unsent one expires, in hours before the start. */
const reminders = [
  { dueHours: 24, expiryHours: 12 },
  { dueHours: 1, expiryHours: 0 },
];

const addHours = (time: Date, hours: number) => dayjs.utc(time).add(hours, 'hour').toDate();

/** Sets `toldAt` and queues in one transaction, so a restart or second process repeats no email. */
export async function sendReminders(platform: Platform): Promise<void> {
  const { db, clock, mail } = platform;
  const now = clock.now();
  for (const { dueHours, expiryHours } of reminders) {
    await inTransaction(db, async (tx) => {
      const startingSoon = await tx
        .select()
        .from(webinars)
        .where(
          and(
            gt(webinars.startsAt, addHours(now, expiryHours)),
            lte(webinars.startsAt, addHours(now, dueHours)),
          ),
        )
        .orderBy(webinars.id)
        .for('share');
      for (const webinar of startingSoon) {
        const isReminderDue = lt(webinarEnrolments.toldAt, addHours(webinar.startsAt, -dueHours));
        const marked = await tx
          .update(webinarEnrolments)
          .set({ toldAt: now })
          .where(and(eq(webinarEnrolments.webinarId, webinar.id), isReminderDue))
          .returning({ id: webinarEnrolments.accountId });
        const accountIds = marked.map(({ id }) => id);
        const options = {
          ...getMailOptions('reminder', webinar),
          expiresAt: addHours(webinar.startsAt, -expiryHours),
        };
        const createEmail = prepareWebinarEmail(
          await loadEmailContext(tx, platform),
          'reminder',
          webinar,
        );
        for (const recipient of await lockRecipients(tx, accountIds)) {
          await mail.queue(tx, createEmail(recipient), options);
        }
      }
    });
  }
}
