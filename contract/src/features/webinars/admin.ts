import { object, string, type InferType } from 'yup';
import { defineCall } from '../../http/call';
import { flag, messageResponse, id, idParam, numeric, text } from '../../http/fields';
import {
  categoryOptions,
  filterValuesSchema,
  pageQuery,
  pageSchema,
  periodSchema,
  searchSchema,
  sortSchema,
  valueOptions,
} from '../../http/lists';
import { webinarOrders } from '../../http/orders';
import { revision } from '../../http/revisions';
import { creditFields } from '../certificates/credit';
import { contentAccessFields } from '../speakers/speakers';
import { webinarDetails, webinarDropdowns } from './webinars';
import { correctableFields, lenientFlag, webinarEdit, webinarForm } from './form';

const adminWebinar = webinarDetails.shape({
  /** Empty in a copy that has not been saved yet. */
  webinar_link: text(),
  is_published: string().oneOf(['UNPUBLISHED', 'PUBLISHED']).defined(),
  /** Enrolled vets over approved vets in its countries: "3/10". */
  enrollment_ratio: text(),
  enrolled_count: numeric(),
  joined_count: numeric(),
  attended_count: numeric(),
  /** Once it has a valid certificate, its credit changes only by issuing them all again. */
  has_certificates: flag(),
  ...contentAccessFields,
});

/** A webinar as an admin sees it, with its meeting link and all its teasers. */
export type AdminWebinar = InferType<typeof adminWebinar>;

const webinarIdResponse = object({ webinar_id: numeric() });

const webinarFiles = {
  webinar_image_path: ['image'],
  webinar_logo: ['image'],
  webinar_invitation_path: ['image', 'pdf'],
  '*': ['image'],
} as const;

export const adminWebinarMenus = defineCall({
  method: 'GET',
  path: '/api/webinars/admin/dropdown/',
  kind: 'query',
  audience: 'admin',
  permission: 'content.view',
  summary: "What the webinar form and the filters of an admin's lists offer",
  response: webinarDropdowns.shape({
    country: valueOptions(),
    category: categoryOptions(),
    species: valueOptions(),
    language: valueOptions(),
    server_time: text(),
  }),
});

export const listAdminWebinars = defineCall({
  method: 'POST',
  path: '/api/webinars/admin/webinar_homepage/',
  kind: 'query',
  audience: 'admin',
  permission: 'content.view',
  summary: 'List past, upcoming or unpublished webinars',
  query: pageQuery,
  body: object({
    status: string()
      .transform((value: unknown) => value || undefined)
      .oneOf(['PAST', 'UPCOMING', 'UNPUBLISHED'] as const),
    search: searchSchema(),
    speaker: filterValuesSchema(),
    category: filterValuesSchema(),
    species: filterValuesSchema(),
    show_webinar_from: periodSchema(),
    sort: sortSchema(webinarOrders),
  }),
  response: pageSchema(adminWebinar),
});

export const readAdminWebinar = defineCall({
  method: 'GET',
  path: '/api/webinars/admin/getwebinar/:id/',
  kind: 'query',
  audience: 'admin',
  permission: 'content.view',
  summary: 'One webinar',
  params: idParam,
  response: adminWebinar,
});

export const createWebinar = defineCall({
  method: 'POST',
  path: '/api/webinars/admin/create_webinar/',
  kind: 'mutation',
  audience: 'admin',
  permission: 'content.manage',
  summary: "Create a webinar. Each teaser's id names the file part with its picture",
  body: object({ data: webinarForm.json() }),
  files: webinarFiles,
  status: 201,
  response: webinarIdResponse,
});

export const editWebinar = defineCall({
  method: 'POST',
  path: '/api/webinars/admin/edit_webinar/',
  kind: 'mutation',
  audience: 'admin',
  permission: 'content.edit',
  summary: 'Edit or publish a draft, or edit the teasers of a published webinar',
  body: object({ data: webinarEdit.json(), is_logo_deleted: lenientFlag() }),
  files: webinarFiles,
  response: webinarIdResponse,
});

export const correctWebinar = defineCall({
  method: 'POST',
  path: '/api/webinars/admin/correct_webinar/',
  kind: 'mutation',
  audience: 'admin',
  permission: 'content.manage',
  summary:
    'Correct the time, link, title or speakers. Enrolled vets are told of all but the speakers',
  body: object({ webinar_id: id(), revision: revision(), ...correctableFields }),
  response: messageResponse,
});

/** Why `correctWebinarCredit` is refused, and what to do instead. */
export const certificatesIssuedMessage =
  'Certificates have been issued for this webinar. To correct them and the webinar, find one under Management > Certificates, and choose "Issue again for the whole webinar".';

export const correctWebinarCredit = defineCall({
  method: 'POST',
  path: '/api/webinars/admin/correct_credit/',
  kind: 'mutation',
  audience: 'admin',
  permission: 'content.manage',
  summary: 'Correct the credit and accreditation number of a webinar with no valid certificate',
  body: object({ webinar_id: id(), revision: revision(), ...creditFields }),
  response: messageResponse,
});

export const deleteWebinar = defineCall({
  method: 'DELETE',
  path: '/api/webinars/admin/delete_webinar/:id/',
  kind: 'mutation',
  audience: 'admin',
  permission: 'content.manage',
  summary: 'Delete a webinar. Enrolled vets are told if it is still to come; certificates stay',
  params: idParam,
  query: object({ revision: revision() }),
  response: messageResponse,
});

export const uploadRecording = defineCall({
  method: 'POST',
  path: '/api/webinars/admin/upload_recording/',
  kind: 'mutation',
  audience: 'admin',
  permission: 'content.manage',
  summary: 'Add or replace the recording of a past webinar',
  body: object({ webinar_id: id(), revision: revision() }),
  files: { video_path: ['video'] },
  response: messageResponse,
});
