import { array, boolean, object, string, type InferType } from 'yup';
import { defineCall } from '../../http/call';
import { webinarOrders } from '../../http/orders';
import { certificateResponseFields, creditResponseFields } from '../certificates/credit';
import {
  downloadLinkResponse,
  messageResponse,
  flag,
  id,
  idParam,
  listOf,
  numeric,
  text,
  yesOrNo,
} from '../../http/fields';
import {
  categoryOptions,
  filterValuesSchema,
  pageQuery,
  pageSchema,
  periodSchema,
  searchSchema,
  sortSchema,
  speakerOptions,
  valueOptions,
} from '../../http/lists';
import { renditionList } from '../conversions/renditions';

/** A published webinar's public fields: no meeting link, and no file except its picture. */
export const webinarSummary = object({
  webinar_id: numeric(),
  webinar_title: text(),
  webinar_description: text(),
  webinar_category: text(),
  /** DD-MM-YYYY, in UTC. */
  webinar_date: text(),
  /** HH:mm, in UTC. An end before the start is on the next day. */
  webinar_start_time: text(),
  webinar_end_time: text(),
  /** The same two moments in ISO 8601. */
  starts_at: text(),
  ends_at: text(),
  speaker: listOf(
    object({ speaker_id: numeric(), speaker_name: text(), speaker_description: text() }),
  ),
  sas_webinarimage_path: text(),
  /** The CPD credit for attending, if any. */
  credit: numeric().nullable(),
});

/** A webinar as the home pages list it. Its page is `/webinarVetDetail?id=`. */
export type WebinarSummary = InferType<typeof webinarSummary>;

/** The value of `sas_recordedvideo_path` when there is no recording. */
export const noRecording = 'Null';

/** Whether pressing Join counts as attending, or the meeting's own report decides. */
export const attendanceSources = ['join', 'report'] as const;

const recordingCourse = object({ course_id: numeric(), published: flag() });

/** The course that was made from a webinar's recording. */
export type RecordingCourse = InferType<typeof recordingCourse>;

/** The webinar fields that both vets and admins receive. */
export const webinarDetails = webinarSummary.shape({
  /** Incremented by every admin edit and imported report, but not by enrolments or Joins. */
  revision: numeric(),
  veterinary_association: text(),
  webinar_language: text(),
  webinar_species: text(),
  webinar_country: listOf(text()),
  disable_enrollment: yesOrNo(),
  ...creditResponseFields,
  attendance_by: string().oneOf(attendanceSources).defined(),
  /** The percentage of the duration that a vet must attend, according to the report. */
  attendance_share: numeric(),
  report_confirmed: flag(),
  /** Whether an attendee's certificate waits for their evaluation. */
  evaluation_required: flag(),
  teaser: listOf(
    object({
      teaser_id: numeric(),
      teaser_description: text(),
      teaser_release_date: text(),
      sas_teaser_path: text(),
    }),
  ),
  sas_logo_path: text().nullable(),
  sas_invitation_path: text(),
  sas_recordedvideo_path: text(),
  recording_renditions: renditionList(),
  /** A vet gets it only once it is published. */
  recording_course: recordingCourse.nullable().defined(),
  pastWebinar: flag(),
  /** Pages take the current time from this, since a phone's clock may be wrong. */
  server_time: text(),
});

/** A webinar with its teasers and files, but no meeting link. */
export type WebinarDetails = InferType<typeof webinarDetails>;

const vetWebinar = webinarDetails.shape({
  register: yesOrNo(),
  joined: yesOrNo(),
  attended: yesOrNo(),
  evaluated: flag(),
});

/** A webinar as one vet sees it. Only released teasers are in it. */
export type VetWebinar = InferType<typeof vetWebinar>;

/** The dropdown options of a webinar list's filters. */
export const webinarDropdowns = object({
  webinar_category: categoryOptions(),
  webinar_country: valueOptions(),
  webinar_species: valueOptions(),
  webinar_language: valueOptions(),
  webinar_speaker: speakerOptions(),
  duration: valueOptions(),
});

/** The response of `vetWebinarMenus`. */
export type WebinarDropdowns = InferType<typeof webinarDropdowns>;

export const enrolmentClosedMessage = 'Enrollment window closed';

export const listVetWebinars = defineCall({
  method: 'POST',
  path: '/api/vetwebinars/webinar_details/',
  kind: 'query',
  audience: 'vet',
  summary: "List the upcoming or past webinars of the vet's country, or those they enrolled in",
  query: pageQuery,
  body: object({
    webinar_type: string()
      .transform((value: unknown) => value || undefined)
      .oneOf(['upcoming', 'register', 'past'] as const)
      .default('upcoming'),
    search_value: searchSchema(),
    webinar_speaker: filterValuesSchema(),
    webinar_category: filterValuesSchema(),
    webinar_species: filterValuesSchema(),
    webinar_language: filterValuesSchema(),
    show_content_from: periodSchema(),
    sort: sortSchema(webinarOrders),
  }),
  response: pageSchema(vetWebinar),
});

export const vetWebinarMenus = defineCall({
  method: 'GET',
  path: '/api/vetwebinars/webinars_dropdown/',
  kind: 'query',
  audience: 'vet',
  summary: "What the filters of a vet's webinar lists offer",
  response: webinarDropdowns,
});

export const readVetWebinar = defineCall({
  method: 'GET',
  path: '/api/vetwebinars/getwebinar/:id/',
  kind: 'query',
  audience: 'vet',
  summary: 'One published webinar, of any country',
  params: idParam,
  response: vetWebinar,
});

export const listWebinarRevisions = defineCall({
  method: 'POST',
  path: '/api/vetwebinars/revisions/',
  kind: 'query',
  audience: 'vet',
  summary:
    'The revisions of those of these webinars that are published, for an open page to compare',
  body: object({ webinar_ids: array(id()).max(100).required() }),
  response: listOf(object({ webinar_id: numeric(), revision: numeric() })),
});

export const registerForWebinar = defineCall({
  method: 'POST',
  path: '/api/vetwebinars/register/',
  kind: 'mutation',
  audience: 'vet',
  summary: "Enrol in a webinar or leave it, and update the vet's calendar by mail",
  body: object({
    webinar_id: id(),
    type: string()
      .oneOf(['register', 'unregister'] as const)
      .required(),
  }),
  response: messageResponse,
});

export const joinWebinar = defineCall({
  method: 'POST',
  path: '/api/vetwebinars/attendance/',
  kind: 'mutation',
  repeatable: true,
  audience: 'vet',
  summary: 'Record that an enrolled vet joined, and give them the meeting link',
  body: object({
    webinar_id: id(),
    /** Records nothing, and returns the link only if the vet already counts as joined. */
    only_if_joined: boolean(),
  }),
  response: object({ webinar_link: text() }),
});

export const webinarCalendarEntry = defineCall({
  method: 'GET',
  path: '/api/vetwebinars/calendar/:id/',
  kind: 'query',
  audience: 'vet',
  summary: 'A webinar as an iCalendar file',
  params: idParam,
  download: 'text/calendar',
});

export const createCalendarLink = defineCall({
  method: 'GET',
  path: '/api/vetwebinars/calendar_link/:id/',
  kind: 'query',
  audience: 'vet',
  summary: "Give a signed address of a webinar's iCalendar file, which lasts ten minutes",
  params: idParam,
  response: downloadLinkResponse,
});

export const webinarCertificate = defineCall({
  method: 'POST',
  path: '/api/vetwebinars/certificate/',
  kind: 'mutation',
  repeatable: true,
  audience: 'vet',
  summary: 'The attendance certificate for a webinar that has ended',
  body: object({ webinar_id: id() }),
  response: object(certificateResponseFields),
});
