import { dayjs } from '@vetportal/contract/dayjs';
import { and, eq, isNull, sql, type SQL } from 'drizzle-orm';
import type { Db } from '../../platform/db/database';
import { isMailableVet } from '../accounts';
import type { BulkMailKind } from '../bulk-mail';
import { calculatePercentage, courses, enrolments, isUnfinished } from '../courses';
import { lessonCountColumns } from './percentage';
import { automaticReminders, courseReminders } from './tables';

/** A vet who was last active at or before this time has been idle for `idleDays`. */
export const getIdleSince = (now: Date, idleDays: number): Date =>
  dayjs.utc(now).subtract(idleDays, 'day').toDate();

const isQueuedIn = (mailingId: number, vetId: number): SQL | undefined =>
  and(
    eq(courseReminders.mailingId, mailingId),
    sql`${courseReminders.enrolmentId} in (
      select ${enrolments.id} from ${enrolments} where ${enrolments.accountId} = ${vetId})`,
  );

async function findUnsentReminder(tx: Db, isThisReminder: SQL | undefined) {
  const [reminder] = await tx
    .select({
      isAutomatic: courseReminders.isAutomatic,
      idleDays: automaticReminders.idleDays,
      lastActiveAt: enrolments.lastActiveAt,
      courseId: courses.id,
      title: courses.title,
      ...lessonCountColumns,
    })
    .from(courseReminders)
    .innerJoin(enrolments, eq(enrolments.id, courseReminders.enrolmentId))
    .innerJoin(courses, eq(courses.id, enrolments.courseId))
    .leftJoin(automaticReminders, eq(automaticReminders.courseId, courses.id))
    .where(and(isThisReminder, isNull(courseReminders.sentAt), isUnfinished))
    .for('update', { of: courseReminders });
  return reminder;
}

/** A reminder is marked as sent before it goes, so a restart cannot send it again. */
export const reminderMail: BulkMailKind = {
  name: 'course-reminder',
  isEligible: isMailableVet,
  async compose(tx, { vet, mailingId, portalName }, { clock, settings }) {
    const isThisReminder = isQueuedIn(mailingId, vet.id);
    const reminder = await findUnsentReminder(tx, isThisReminder);
    if (!reminder) return null;

    const { isAutomatic, idleDays, lastActiveAt, courseId, title } = reminder;
    const now = clock.now();
    // A vet who came back while it waited keeps their one reminder for later.
    if (isAutomatic && (idleDays === null || lastActiveAt > getIdleSince(now, idleDays))) {
      await tx.delete(courseReminders).where(isThisReminder);
      return null;
    }
    await tx.update(courseReminders).set({ sentAt: now }).where(isThisReminder);
    const percentage = calculatePercentage(reminder);
    return {
      subject: `Reminder: finish ${title}`,
      paragraphs: [
        `Dear ${vet.name},`,
        percentage > 0
          ? `You have completed ${percentage}% of "${title}" on ${portalName}. Your progress is saved, so you can go on from where you stopped.`
          : `You enrolled in "${title}" on ${portalName}, and have not finished it yet.`,
        'This is the only reminder that you will get for this course.',
      ],
      action: { label: 'Continue the course', url: `${settings.publicUrl}/course/${courseId}` },
    };
  },
  async undo(tx, vet, mailingId) {
    await tx.update(courseReminders).set({ sentAt: null }).where(isQueuedIn(mailingId, vet.id));
  },
};
