import { encodeCall } from '@vetportal/contract/call';
import { readArticle } from '@vetportal/contract/library';
import * as calls from '@vetportal/contract/offline-plans';
import { noRecording, readVetWebinar } from '@vetportal/contract/webinars';
import { NotFoundError } from '../../platform/errors';
import type { Api } from '../../platform/http/api';
import type { Platform } from '../../platform/platform';
import { requireArticle } from '../library';
import { loadVetWebinar } from '../webinars';
import { loadCoursePlan } from './course-plan';
import { chooseVideoUrl, commonReads, toPlanFiles } from './plan-files';

export function offlineRoutes(api: Api, platform: Platform): void {
  const { db, files } = platform;

  api.handle(calls.planCourse, ({ caller, body }) => loadCoursePlan(platform, caller.id, body));

  api.handle(calls.planArticle, async ({ caller, body: { learning_content_id } }) => {
    const { article } = await requireArticle(db, learning_content_id, caller.id);
    return {
      id: `article/${article.id}`,
      title: article.title,
      path: `/article/${article.id}`,
      extent: null,
      files: await toPlanFiles(db, [files.url(article.file)]),
      reads: [...commonReads, encodeCall(readArticle, { body: { learning_content_id } })],
    };
  });

  api.handle(calls.planWebinar, async ({ caller, body: { webinar_id: id, quality } }) => {
    const webinar = await loadVetWebinar(platform, caller, id);
    const { sas_recordedvideo_path: recording, recording_renditions: renditions } = webinar;
    if (recording === noRecording) throw new NotFoundError('This webinar has no recording.');
    return {
      id: `webinar/${id}`,
      title: webinar.webinar_title,
      path: `/webinarVetDetail?id=${id}`,
      extent: null,
      files: await toPlanFiles(db, [
        webinar.sas_webinarimage_path,
        chooseVideoUrl(renditions, recording, quality),
      ]),
      reads: [...commonReads, encodeCall(readVetWebinar, { params: { id } })],
    };
  });
}
