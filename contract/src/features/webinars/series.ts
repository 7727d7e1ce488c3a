import { object } from 'yup';
import { defineCall } from '../../http/call';
import { id, numeric } from '../../http/fields';

export const duplicateWebinar = defineCall({
  method: 'POST',
  path: '/api/webinars/admin/duplicate_webinar/',
  kind: 'mutation',
  audience: 'admin',
  permission: 'content.manage',
  summary: 'Copy a webinar as a draft, without its accreditation number, vets or recording',
  body: object({ webinar_id: id() }),
  status: 201,
  response: object({ webinar_id: numeric() }),
});

export const makeRecordingCourse = defineCall({
  method: 'POST',
  path: '/api/webinars/admin/make_course/',
  kind: 'mutation',
  audience: 'admin',
  permission: 'content.manage',
  summary: "Make an unpublished course from a webinar's recording, or give the one already made",
  body: object({ webinar_id: id() }),
  response: object({ course_id: numeric() }),
});
