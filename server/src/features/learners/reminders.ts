import { countries, type Country } from '@vetportal/contract/countries';
import { pluralize } from '@vetportal/contract/pluralize';
import { and, eq, isNotNull, lte, not, sql, type SQL } from 'drizzle-orm';
import type { Db } from '../../platform/db/database';
import { inTransaction } from '../../platform/db/transactions';
import type { Platform } from '../../platform/platform';
import { accounts } from '../accounts';
import { countRecipients, mailingRecipients, queueBulkMail } from '../bulk-mail';
import { courses, enrolments, isUnfinished } from '../courses';
import { getIdleSince, reminderMail } from './reminder-mail';
import { automaticReminders, courseReminders } from './tables';

/** For a query on `enrolments` and `courseReminders`. */
export const isReminderWaiting = sql<boolean>`exists (select from ${mailingRecipients}
  where ${mailingRecipients.mailingId} = ${courseReminders.mailingId}
    and ${mailingRecipients.accountId} = ${enrolments.accountId})`;

const hasReminder = (condition?: SQL) => sql`exists (select from ${courseReminders}
  where ${and(eq(courseReminders.enrolmentId, enrolments.id), condition)})`;

/** A condition on `enrolments`: its reminder has been sent, or is waiting to be. */
export const isReminded = hasReminder(
  sql`(${isNotNull(courseReminders.sentAt)} or ${isReminderWaiting})`,
);

/** A condition on `accounts`: has not finished the course, in an enrolment that meets `conditions`. */
export const isUnfinishedLearner = (courseId: number, ...conditions: (SQL | undefined)[]): SQL =>
  sql`exists (select from ${enrolments} where ${and(
    eq(enrolments.accountId, accounts.id),
    eq(enrolments.courseId, courseId),
    isUnfinished,
    ...conditions,
  )})`;

/** It tries each learner only once, or it would undo an admin's Stop, and mail a dead address hourly. */
export const isDueForAutomaticReminder = (courseId: number, idleDays: number, now: Date): SQL =>
  isUnfinishedLearner(
    courseId,
    lte(enrolments.lastActiveAt, getIdleSince(now, idleDays)),
    not(hasReminder()),
  );

/**
 * Makes everyone else who would queue this course's reminders wait until `tx` ends, and keeps the
 * course from being deleted. Returns its title, unless it is gone.
 */
export async function lockReminders(tx: Db, courseId: number): Promise<{ title: string }[]> {
  await tx.execute(sql`select pg_advisory_xact_lock(hashtext('course reminders'), ${courseId})`);
  return tx
    .select({ title: courses.title })
    .from(courses)
    .where(eq(courses.id, courseId))
    .for('key share');
}

interface NewReminders {
  course: { id: number; title: string };
  /** A condition on `accounts`. */
  where: SQL | undefined;
  countries: readonly Country[];
  /** An admin's address. Without one, the reminder is automatic. */
  sender?: string;
}

/** Queues and audits reminders, and returns their number. Call `lockReminders` first. */
export async function queueReminders(
  tx: Db,
  platform: Platform,
  { course, where, countries, sender }: NewReminders,
): Promise<number> {
  const email = sender ?? 'The portal';
  const { mailingId, recipients } = await queueBulkMail(tx, platform, reminderMail, {
    where,
    title: `Reminder: finish ${course.title}`,
    countries,
    createdBy: sender ?? 'the portal',
  });
  if (mailingId === null) return 0;
  await tx.execute(sql`
    insert into ${courseReminders} (enrolment_id, mailing_id, is_automatic)
    select ${enrolments.id}, ${mailingRecipients.mailingId}, ${sender === undefined}::boolean
    from ${mailingRecipients} join ${enrolments} on ${enrolments.accountId} = ${mailingRecipients.accountId}
    where ${mailingRecipients.mailingId} = ${mailingId} and ${enrolments.courseId} = ${course.id}
    on conflict (enrolment_id) do update
      set mailing_id = excluded.mailing_id, is_automatic = excluded.is_automatic`);
  const subject = `${course.title}, to ${pluralize(recipients, 'vet')}`;
  await platform.audit(tx, { email, affectedCountries: countries }, 'Reminded learners', subject);
  return recipients;
}

/** Each country gets a mailing of its own, so that its admins can see it and stop it. */
export async function queueAutomaticReminders(platform: Platform): Promise<void> {
  const { db, clock } = platform;
  for (const { courseId, idleDays } of await db.select().from(automaticReminders)) {
    if (idleDays === null) continue;
    const isDue = isDueForAutomaticReminder(courseId, idleDays, clock.now());
    for (const country of countries) {
      const where = and(isDue, eq(accounts.country, country));
      if ((await countRecipients(db, reminderMail, where)) === 0) continue;
      await inTransaction(db, async (tx) => {
        const [locked] = await lockReminders(tx, courseId);
        if (!locked) return;
        const course = { id: courseId, title: locked.title };
        await queueReminders(tx, platform, { course, where, countries: [country] });
      });
    }
  }
}
