import { pluralize } from '@vetportal/contract/pluralize';
import * as calls from '@vetportal/contract/reminders';
import { and, not } from 'drizzle-orm';
import { requireNextRevision } from '../../platform/db/revisions';
import { ConflictError, firstOrNotFound } from '../../platform/errors';
import type { Api } from '../../platform/http/api';
import { isInAdminCountries } from '../../platform/http/scope';
import type { Platform } from '../../platform/platform';
import { accounts } from '../accounts';
import { countRecipients, estimateSending } from '../bulk-mail';
import { loadCourseScope, lockCourseScope } from '../courses';
import { requireCourse } from './course';
import { getCountries, loadLearnersScope, matchesFilters, type LearnerRequest } from './filters';
import { reminderMail } from './reminder-mail';
import {
  isDueForAutomaticReminder,
  isReminded,
  isUnfinishedLearner,
  lockReminders,
  queueReminders,
} from './reminders';
import { automaticReminders } from './tables';

export function reminderRoutes(api: Api, platform: Platform): void {
  const { db, clock, audit } = platform;

  /** Conditions on `accounts`, for the unfinished learners who match the request's filters. */
  function splitByReminded(request: LearnerRequest) {
    const matches = matchesFilters(request, clock.now());
    return {
      reminded: isUnfinishedLearner(request.body.course_id, matches, isReminded),
      unreminded: isUnfinishedLearner(request.body.course_id, matches, not(isReminded)),
    };
  }

  api.handle(
    calls.previewReminders,
    async (request) => {
      await requireCourse(db, request.body.course_id);
      const { reminded, unreminded } = splitByReminded(request);
      const recipients = await countRecipients(db, reminderMail, unreminded);
      return {
        recipients,
        estimate: await estimateSending(db, platform, recipients),
        already_reminded: await db.$count(accounts, reminded),
        unreachable: Math.max(0, (await db.$count(accounts, unreminded)) - recipients),
      };
    },
    { scope: loadLearnersScope },
  );

  api.handle(
    calls.remindLearners,
    async (request) => {
      const { tx, caller, body } = request;
      const { title } = firstOrNotFound(await lockReminders(tx, body.course_id), 'course');
      const recipients = await queueReminders(tx, platform, {
        course: { id: body.course_id, title },
        where: splitByReminded(request).unreminded,
        countries: getCountries(request),
        sender: caller.email,
      });
      if (recipients > (body.recipients ?? Infinity)) {
        throw new ConflictError(
          `This would now write to ${pluralize(recipients, 'vet')}. Nothing has been sent.`,
        );
      }
      const queued = `${pluralize(recipients, 'reminder')} queued`;
      return { recipients, message: recipients > 0 ? queued : 'No one is left to remind' };
    },
    { scope: loadLearnersScope },
  );

  api.handle(
    calls.previewAutomaticReminder,
    async ({ caller, body: { course_id, idle_days } }) => {
      await requireCourse(db, course_id);
      const isDue =
        idle_days === null
          ? undefined
          : and(
              isDueForAutomaticReminder(course_id, idle_days, clock.now()),
              isInAdminCountries(caller, accounts.country),
            );
      const recipients = isDue ? await countRecipients(db, reminderMail, isDue) : 0;
      return { recipients, estimate: await estimateSending(db, platform, recipients) };
    },
    { scope: ({ body }) => loadCourseScope(db, { course: body.course_id }) },
  );

  api.handle(
    calls.setAutomaticReminder,
    async ({ tx, caller, body: { course_id: courseId, idle_days: idleDays, revision: seen } }) => {
      const { title, reminderRevision: revision } = await requireCourse(tx, courseId);
      const values = { idleDays, revision: requireNextRevision({ revision }, seen, 'reminder') };
      await tx
        .insert(automaticReminders)
        .values({ courseId, ...values })
        .onConflictDoUpdate({ target: automaticReminders.courseId, set: values });
      const state = idleDays === null ? 'off' : `after ${pluralize(idleDays, 'idle day')}`;
      await audit(tx, caller, 'Set automatic reminder', `${title}: ${state}`);
      return { message: `The automatic reminder is ${idleDays === null ? '' : 'sent '}${state}` };
    },
    { scope: ({ body }, tx) => lockCourseScope(tx, { course: body.course_id }) },
  );
}
