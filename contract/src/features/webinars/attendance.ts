import { array, boolean, object, type InferType } from 'yup';
import { defineCall } from '../../http/call';
import { isTimeZone } from '../../http/days';
import {
  messageResponse,
  flag,
  id,
  idParam,
  listOf,
  numeric,
  optionalText,
  text,
} from '../../http/fields';
import { MB } from '../../http/limits';
import { pageSchema, pageQuery, searchSchema } from '../../http/lists';
import { revision } from '../../http/revisions';
import { attendanceRuleFields } from './form';

export const attendanceReportLimit = {
  maxBytes: 10 * MB,
  tooLarge: 'The file is over 10 MB, which is too large for an attendance report.',
};

/** How many names one import can pair with vets. */
export const maxReportPairs = 2000;

/** The fewest whole minutes that make up `share` percent of a webinar of `length` minutes. */
export const calculateRequiredMinutes = (length: number, share: number): number =>
  Math.ceil((length * share) / 100);

const attendee = object({
  user_id: numeric(),
  full_name: text(),
  email: text(),
  registration_number: text(),
  country: text(),
  enrolled: flag(),
  /** When the vet first pressed Join. */
  joined_at: text().nullable(),
  /** From the confirmed reports. */
  minutes: numeric().nullable(),
  attended: flag(),
  /** Whether an admin set `attended` by hand. */
  corrected: flag(),
});

/** A vet who enrolled in a webinar or attended it. */
export type Attendee = InferType<typeof attendee>;

const suggestedVet = attendee.pick(['user_id', 'full_name', 'email']).shape({
  /** Whether the names are equal, apart from order, case, accents and titles. */
  same_name: flag(),
});

/** A vet whom a name in a report may stand for. */
export type SuggestedVet = InferType<typeof suggestedVet>;

/** A person in a report. `line` is where they first appear. */
const reportRow = object({ line: numeric(), name: text(), email: text(), minutes: numeric() });

const attendanceImportResult = object({
  /** With `append`, this covers the earlier reports too, and the minutes are the totals. */
  matched: listOf(
    attendee.pick(['email', 'full_name', 'enrolled', 'attended', 'corrected']).shape({
      minutes: numeric(),
    }),
  ),
  /** People in the report who get no credit. A suggestion applies only if sent in `pairs`. */
  unmatched: listOf(reportRow.shape({ reason: text(), suggestions: listOf(suggestedVet) })),
  /** People in the report whose time went to a vet through `pairs`. */
  paired: listOf(reportRow),
  /** Enrolled vets whom the report does not show. */
  absent: listOf(attendee.pick(['email', 'full_name'])),
  warnings: listOf(text()),
  /** The zone in which the report was read, and in which the two periods are written. */
  time_zone: text(),
  webinar_period: text(),
  /** From the first join to the last leave. Null if the report has no clock times. */
  report_period: text().nullable(),
  /** Whether all of the report is outside the webinar, so that confirming needs `held_then`. */
  other_time: flag(),
  minutes_needed: numeric(),
  /** The revision of the webinar that these results were computed for. Send it when confirming. */
  revision: numeric(),
});

/** The result of matching an attendance report against a webinar's vets. */
export type AttendanceImportResult = InferType<typeof attendanceImportResult>;

const reportPair = object({ line: id(), user_id: id() });

/** An admin's decision that the unmatched person at a line of a report is a certain vet. */
export type ReportPair = InferType<typeof reportPair>;

export const importAttendance = defineCall({
  method: 'POST',
  path: '/api/webinars/admin/import_attendance/',
  kind: 'mutation',
  audience: 'admin',
  permission: 'vets.manage',
  summary: 'Read a Zoom, Teams or Google Meet report. Unless it is a preview, it then decides',
  body: object({
    webinar_id: id(),
    revision: revision(),
    preview: boolean().default(false),
    /** The zone of the report's clock times. If empty, that of the webinar's first country. */
    time_zone: optionalText('Time zone', 100).test(
      'zone',
      'Enter a time zone such as Asia/Kolkata or Asia/Manila',
      (name) => !name || isTimeZone(name),
    ),
    /** Adds to the earlier reports, instead of replacing them. */
    append: boolean(),
    /** Accepts a report that is wholly outside the webinar's schedule. */
    held_then: boolean(),
    pairs: array(reportPair.required())
      .json()
      .max(maxReportPairs, `At most ${maxReportPairs} names can be paired at once`)
      .default([]),
  }),
  attachments: { file: attendanceReportLimit },
  response: attendanceImportResult,
});

export const listAttendees = defineCall({
  method: 'POST',
  path: '/api/webinars/admin/attendees/',
  kind: 'query',
  audience: 'admin',
  permission: 'vets.manage',
  summary: 'List by name the vets who enrolled in a webinar or were at it, or all approved vets',
  query: pageQuery,
  body: object({ webinar_id: id(), search: searchSchema(), all_vets: boolean() }),
  response: pageSchema(attendee),
});

export const exportAttendees = defineCall({
  method: 'GET',
  path: '/api/webinars/admin/export_attendees/:id/',
  kind: 'query',
  audience: 'admin',
  permission: 'vets.manage',
  summary: 'The whole attendee list of a webinar, for a spreadsheet',
  params: idParam,
  response: listOf(attendee),
});

export const correctAttendance = defineCall({
  method: 'POST',
  path: '/api/webinars/admin/correct_attendance/',
  kind: 'mutation',
  audience: 'admin',
  permission: 'vets.manage',
  summary: 'Say by hand whether one vet attended, or with null undo that',
  body: object({ webinar_id: id(), user_id: id(), attended: boolean().nullable().defined() }),
  response: messageResponse,
});

export const setAttendanceRule = defineCall({
  method: 'POST',
  path: '/api/webinars/admin/attendance_rule/',
  kind: 'mutation',
  audience: 'admin',
  permission: 'vets.manage',
  summary:
    'Choose, before the start, whether Join or the report decides; set the share at any time',
  body: object({
    webinar_id: id(),
    revision: revision(),
    ...attendanceRuleFields,
    /** If left out, it stays. Once the webinar has started, it can only be turned off. */
    evaluation_required: boolean(),
  }),
  response: messageResponse,
});
