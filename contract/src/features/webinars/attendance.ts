import { boolean, object, type InferType } from 'yup';
import { defineCall } from '../../http/call';
import { messageResponse, flag, id, idParam, listOf, numeric, text } from '../../http/fields';
import { MB } from '../../http/limits';
import { pageSchema, pageQuery, searchSchema } from '../../http/lists';
import { revision } from '../../http/revisions';
import { attendanceRuleFields } from './form';

export const attendanceReportLimit = {
  maxBytes: 10 * MB,
  tooLarge: 'The file is over 10 MB, which is too large for an attendance report.',
};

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
  /** From the confirmed report. */
  minutes: numeric().nullable(),
  attended: flag(),
  /** Whether an admin set `attended` by hand. */
  corrected: flag(),
});

/** A vet who enrolled in a webinar or attended it. */
export type Attendee = InferType<typeof attendee>;

const attendanceImportResult = object({
  matched: listOf(
    attendee.pick(['email', 'full_name', 'enrolled', 'attended', 'corrected']).shape({
      minutes: numeric(),
    }),
  ),
  /** People in the report who get no credit. `line` is where each first appears. */
  unmatched: listOf(
    object({ line: numeric(), name: text(), email: text(), minutes: numeric(), reason: text() }),
  ),
  /** Enrolled vets whom the report does not show. */
  absent: listOf(attendee.pick(['email', 'full_name'])),
  minutes_needed: numeric(),
  /** The revision of the webinar that these results were computed for. Send it when confirming. */
  revision: numeric(),
});

/** The result of matching an attendance report against a webinar's vets. */
export type AttendanceImportResult = InferType<typeof attendanceImportResult>;

export const importAttendance = defineCall({
  method: 'POST',
  path: '/api/webinars/admin/import_attendance/',
  kind: 'mutation',
  audience: 'admin',
  summary: 'Read a Zoom, Teams or Google Meet report. Unless it is a preview, it then decides',
  body: object({ webinar_id: id(), revision: revision(), preview: boolean().default(false) }),
  attachments: { file: attendanceReportLimit },
  response: attendanceImportResult,
});

export const listAttendees = defineCall({
  method: 'POST',
  path: '/api/webinars/admin/attendees/',
  kind: 'query',
  audience: 'admin',
  summary: 'List by name the vets who enrolled in a webinar or were at it',
  query: pageQuery,
  body: object({ webinar_id: id(), search: searchSchema() }),
  response: pageSchema(attendee),
});

export const exportAttendees = defineCall({
  method: 'GET',
  path: '/api/webinars/admin/export_attendees/:id/',
  kind: 'query',
  audience: 'admin',
  summary: 'The whole attendee list of a webinar, for a spreadsheet',
  params: idParam,
  response: listOf(attendee),
});

export const correctAttendance = defineCall({
  method: 'POST',
  path: '/api/webinars/admin/correct_attendance/',
  kind: 'mutation',
  audience: 'admin',
  summary: 'Say by hand whether one vet attended, or with null undo that',
  body: object({ webinar_id: id(), user_id: id(), attended: boolean().nullable().defined() }),
  response: messageResponse,
});

export const setAttendanceRule = defineCall({
  method: 'POST',
  path: '/api/webinars/admin/attendance_rule/',
  kind: 'mutation',
  audience: 'admin',
  summary:
    'Choose, before the start, whether Join or the report decides; set the share at any time',
  body: object({ webinar_id: id(), revision: revision(), ...attendanceRuleFields }),
  response: messageResponse,
});
