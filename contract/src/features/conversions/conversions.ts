import { object, string, type InferType } from 'yup';
import { defineCall } from '../../http/call';
import { flag, id, listOf, messageResponse, numeric, text } from '../../http/fields';
import { renditionList } from './renditions';

export const preparingMessage = 'This video is still being prepared. Please come back in a while.';

const conversion = object({
  /** The lesson's name, or what else the video is. */
  title: text(),
  status: string()
    .oneOf(['waiting', 'running', 'done', 'failed'] as const)
    .defined(),
  percent: numeric(),
  failure: text().nullable(),
  /** Whether vets can play the video as it was uploaded, and so need not wait. */
  original_plays: flag(),
  original_bytes: numeric(),
  sas_original_path: text(),
  renditions: renditionList(),
});

/** How far the conversion of one video is. */
export type Conversion = InferType<typeof conversion>;

const listCall = {
  method: 'POST',
  kind: 'query',
  audience: 'admin',
  permission: 'content.view',
  response: object({
    /** False while no process of the portal has ffmpeg. */
    has_converter: flag(),
    conversions: listOf(conversion),
  }),
} as const;

const retryCall = {
  method: 'POST',
  kind: 'mutation',
  audience: 'admin',
  permission: 'content.edit',
  response: messageResponse,
} as const;

export const listCourseConversions = defineCall({
  ...listCall,
  path: '/api/curriculum/admin/conversions/',
  summary: "Say how far the conversion of each of a course's videos is",
  body: object({ course_id: id() }),
});

export const retryCourseConversions = defineCall({
  ...retryCall,
  path: '/api/curriculum/admin/retry_conversions/',
  summary: "Convert again those of a course's videos that failed",
  body: object({ course_id: id() }),
});

export const listWebinarConversions = defineCall({
  ...listCall,
  path: '/api/webinars/admin/conversions/',
  summary: "Say how far the conversion of a webinar's recording is",
  body: object({ webinar_id: id() }),
});

export const retryWebinarConversions = defineCall({
  ...retryCall,
  path: '/api/webinars/admin/retry_conversions/',
  summary: "Convert a webinar's recording again, if that failed",
  body: object({ webinar_id: id() }),
});
