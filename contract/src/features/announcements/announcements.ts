import { array, boolean, object, string, type InferType } from 'yup';
import { countries } from '../../host/countries';
import { defineCall } from '../../http/call';
import {
  flag,
  idParam,
  listOf,
  messageResponse,
  numeric,
  optionalId,
  optionalLine,
  optionalText,
  requiredText,
  text,
} from '../../http/fields';
import { maxLength } from '../../http/limits';
import { pageQuery, pageSchema, searchSchema } from '../../http/lists';
import { sendingEstimate } from '../bulk-mail/bulk-mail';

export const announcementSchema = object({
  subject: optionalLine('Subject', maxLength.announcementSubject).required('Subject is required'),
  /** Plain text, with blank lines between paragraphs. */
  text: requiredText('Message', maxLength.announcement),
  /** Becomes a button under the text. */
  link: optionalText('Link', maxLength.url).matches(
    /^$|^https?:\/\/[^\s/]\S*$/i,
    'Enter a whole address, which starts with https://',
  ),
  /** With a course, it may be left empty for all the admin's countries. */
  countries: array(string().trim().oneOf(countries, 'Choose India or Philippines').defined())
    .max(countries.length)
    .default([])
    .test(
      'chosen',
      'Choose at least one country',
      (chosen, { parent }) =>
        chosen.length > 0 || (parent as Record<string, unknown>).unfinished_course_id !== null,
    ),
  /** Reaches only the vets who have enrolled in this course and not finished it. */
  unfinished_course_id: optionalId(),
});

export type Announcement = InferType<typeof announcementSchema>;

const adminCall = { method: 'POST', audience: 'admin', permission: 'announcements.send' } as const;

const reach = { recipients: numeric(), estimate: sendingEstimate };

export const sendAnnouncement = defineCall({
  ...adminCall,
  path: '/api/announcements/admin/send/',
  kind: 'mutation',
  summary: 'Queue an announcement to vets, or with `preview` only count them',
  body: announcementSchema.shape({ preview: boolean().default(false) }),
  response: object(reach),
});

export const previewAnnouncement = defineCall({
  ...adminCall,
  path: '/api/announcements/admin/preview/',
  kind: 'query',
  summary: 'Give the mail that an announcement would be, and how many vets it would reach',
  body: announcementSchema,
  response: object({ ...reach, html: text() }),
});

export const sendTestAnnouncement = defineCall({
  ...adminCall,
  path: '/api/announcements/admin/send_test/',
  kind: 'mutation',
  summary: 'Send an announcement to yourself only',
  body: announcementSchema,
  response: messageResponse,
});

/** Few enough to choose from in a menu. Older courses are found by searching. */
export const maxAnnouncementCourses = 50;

export const listAnnouncementCourses = defineCall({
  ...adminCall,
  method: 'GET',
  path: '/api/announcements/admin/courses/',
  kind: 'query',
  summary: `List by title the ${maxAnnouncementCourses} newest courses to whose learners an admin can write`,
  query: object({ search: searchSchema() }),
  response: listOf(object({ course_id: numeric(), course_title: text() })),
});

const mailing = object({
  id: numeric(),
  subject: text(),
  /** Empty unless it is an announcement. */
  text: text(),
  link: text(),
  countries: listOf(text()),
  /** The course whose unfinished learners it is for, or empty. */
  course_title: text(),
  created_by: text(),
  created_at: text(),
  /** `recipients` is the sum of the next five. */
  recipients: numeric(),
  sent: numeric(),
  waiting: numeric(),
  /** No longer to be written to when their turn came, such as after unsubscribing. */
  skipped: numeric(),
  failed: numeric(),
  cancelled: numeric(),
  /** After a restore, until an admin resumes it. */
  on_hold: flag(),
  /** The mail server's reply code, while it is not taking the messages. */
  last_error: text().nullable(),
  seconds_left: numeric(),
});

/** An announcement, or other bulk mail such as invitations, with its progress. */
export type Mailing = InferType<typeof mailing>;

export const listMailings = defineCall({
  ...adminCall,
  method: 'GET',
  path: '/api/announcements/admin/history/',
  kind: 'query',
  summary: 'List announcements and other bulk mail with their progress, newest first',
  query: pageQuery,
  response: pageSchema(mailing),
});

export const stopMailing = defineCall({
  ...adminCall,
  path: '/api/announcements/admin/history/:id/stop/',
  kind: 'mutation',
  summary: 'Cancel the messages of a mailing that have not been sent',
  params: idParam,
  response: messageResponse,
});

export const resumeMailing = defineCall({
  ...adminCall,
  path: '/api/announcements/admin/history/:id/resume/',
  kind: 'mutation',
  summary: 'Go on with a mailing that a restore put on hold',
  params: idParam,
  response: messageResponse,
});
