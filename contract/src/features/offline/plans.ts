import { mixed, object, string } from 'yup';
import { defineCall } from '../../http/call';
import { id, listOf, numeric, optionalId, text } from '../../http/fields';
import { renditionNames } from '../conversions/renditions';

const planCall = {
  method: 'POST',
  kind: 'query',
  audience: 'vet',
  response: object({
    id: text(),
    title: text(),
    path: text(),
    extent: text().nullable(),
    files: listOf(object({ url: text(), bytes: numeric() })),
    reads: listOf(
      object({
        method: string()
          .oneOf(['GET', 'POST', 'PUT', 'DELETE'] as const)
          .defined(),
        url: text(),
        body: mixed<object>().optional(),
      }),
    ),
  }),
} as const;

/** Which version of each video to save. The default is `low`. */
const quality = string().oneOf(renditionNames);

export const planCourse = defineCall({
  ...planCall,
  path: '/api/vetcourses/offline_plan/',
  summary:
    'List what to keep of a course, or of one lesson, for offline use. Nothing locked is in it',
  body: object({ course_id: id(), lesson_id: optionalId().optional(), quality }),
});

export const planArticle = defineCall({
  ...planCall,
  path: '/api/learningcontent/vet/offline_plan/',
  summary: 'List what to keep of an article for offline use',
  body: object({ learning_content_id: id() }),
});

export const planWebinar = defineCall({
  ...planCall,
  path: '/api/vetwebinars/offline_plan/',
  summary: "List what to keep of a webinar's recording for offline use",
  body: object({ webinar_id: id(), quality }),
});

export const listOfflineAssets = defineCall({
  method: 'GET',
  path: '/api/releases/offline_files/',
  kind: 'query',
  audience: 'vet',
  summary: "List the released files that a vet's pages may need, for each release in use",
  response: listOf(object({ name: text(), version: text(), urls: listOf(text()) })),
});
