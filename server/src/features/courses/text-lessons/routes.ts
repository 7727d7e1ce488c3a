import * as calls from '@vetportal/contract/text-lessons';
import type { Api } from '../../../platform/http/api';
import type { Platform } from '../../../platform/platform';
import { changeCurriculum } from '../authoring/curriculum-change';
import { loadEnrolmentKey, requireLessonAccess } from '../learning/access';
import { loadCourseScope, lockLessonScope } from '../scope';
import { loadLessonText } from './content';
import { prepareLessonText, upsertTextLesson } from './save';

export function textLessonRoutes(api: Api, platform: Platform): void {
  const { db, audit } = platform;

  api.handle(
    calls.saveTextLesson,
    {
      prepare: ({ body, files, caller }) => prepareLessonText(db, body.data, files, caller.id),
      run: ({ tx, body: { data }, caller }, content) =>
        changeCurriculum(tx, platform, { course: data.course_id }, async (course) => {
          await upsertTextLesson(tx, data, content);
          const action = data.course_level2_id ? 'Edited text lesson' : 'Added text lesson';
          await audit(tx, caller, action, `${course.title}: ${data.content_name}`);
        }),
    },
    { scope: ({ body }, tx) => lockLessonScope(tx, body.data) },
  );

  api.handle(calls.readLessonText, ({ params }) => loadLessonText(platform, params.id), {
    scope: ({ params }) => loadCourseScope(db, { lesson: params.id }),
  });

  api.handle(calls.viewLessonText, async ({ caller, body: { course_level2_id: id } }) => {
    await requireLessonAccess(db, await loadEnrolmentKey(db, caller.id, id), id);
    return loadLessonText(platform, id);
  });
}
