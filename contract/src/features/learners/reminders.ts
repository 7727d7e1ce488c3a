import { number, object } from 'yup';
import { defineCall } from '../../http/call';
import { id, messageResponse, numeric, text, typedNumber } from '../../http/fields';
import { revision } from '../../http/revisions';
import { sendingEstimate } from '../bulk-mail/bulk-mail';
import { learnerFilters, maxIdleDays } from './learners';

const adminCall = { method: 'POST', audience: 'admin', permission: 'announcements.send' } as const;

const reach = object({ recipients: numeric(), estimate: sendingEstimate });

export const previewReminders = defineCall({
  ...adminCall,
  path: '/api/courses/admin/learners/reminder_preview/',
  kind: 'query',
  summary: 'Count the unfinished learners that a reminder would reach, and those it would not',
  body: learnerFilters,
  response: reach.shape({
    /** Their reminder has been sent, or is waiting to be. */
    already_reminded: numeric(),
    /** Unsubscribed, suspended, or imported and not yet activated. */
    unreachable: numeric(),
  }),
});

export const remindLearners = defineCall({
  ...adminCall,
  path: '/api/courses/admin/learners/remind/',
  kind: 'mutation',
  summary: 'Queue a reminder to each unfinished learner who has had none for this course',
  body: learnerFilters.shape({
    /** The count that the admin was shown. If more would be written to, no one is. */
    recipients: number().integer().min(0).max(10_000_000),
  }),
  response: object({ recipients: numeric(), message: text() }),
});

const idleDaysMessage = `Enter a whole number of days, from 1 to ${maxIdleDays}`;

const automaticReminderFields = object({
  course_id: id(),
  /** Null turns the automatic reminder off. */
  idle_days: typedNumber('Days')
    .typeError(idleDaysMessage)
    .integer(idleDaysMessage)
    .min(1, idleDaysMessage)
    .max(maxIdleDays, idleDaysMessage)
    .nullable()
    .default(null),
});

export const previewAutomaticReminder = defineCall({
  ...adminCall,
  path: '/api/courses/admin/learners/automatic_reminder_preview/',
  kind: 'query',
  summary: 'Count the learners who have already been idle for so many days, and would be reminded',
  body: automaticReminderFields,
  response: reach,
});

export const setAutomaticReminder = defineCall({
  ...adminCall,
  path: '/api/courses/admin/learners/automatic_reminder/',
  kind: 'mutation',
  summary: "Set after how many idle days a course's learners are reminded, or turn that off",
  body: automaticReminderFields.shape({ revision: revision() }),
  response: messageResponse,
});
