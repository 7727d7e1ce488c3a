import * as calls from '@vetportal/contract/authoring-curriculum';
import { eq } from 'drizzle-orm';
import { requireUnchanged } from '../../../platform/db/revisions';
import { firstOrNotFound } from '../../../platform/errors';
import type { Api } from '../../../platform/http/api';
import type { Platform } from '../../../platform/platform';
import { readCaptions } from '../../../platform/text-files/read-captions';
import { loadCourseScope, lockCourseScope, lockLessonScope } from '../scope';
import { chapters, lessons } from '../tables';
import { requireChapter, upsertChapter } from './chapters';
import { changeCurriculum } from './curriculum-change';
import { loadAuthoredCurriculum } from './curriculum-response';
import { requireLesson, moveLessonTo, upsertLesson } from './lessons';
import {
  getChapterSiblings,
  getLessonSiblings,
  moveSibling,
  assertOrderUnchanged,
} from './ordering';

export function curriculumRoutes(api: Api, platform: Platform): void {
  const { db, files, audit } = platform;

  api.handle(calls.readCurriculum, ({ params }) => loadAuthoredCurriculum(db, files, params.id), {
    scope: ({ params }) => loadCourseScope(db, { course: params.id }),
  });

  api.handle(
    calls.readCaptions,
    async ({ params }) => {
      const captions = db.select({ captions: lessons.captions }).from(lessons);
      return firstOrNotFound(await captions.where(eq(lessons.id, params.id)), 'lesson');
    },
    { scope: ({ params }) => loadCourseScope(db, { lesson: params.id }) },
  );

  api.handle(
    calls.saveChapter,
    ({ tx, body }) =>
      changeCurriculum(tx, platform, { course: body.course_id }, () => upsertChapter(tx, body)),
    {
      scope: ({ body }, tx) =>
        lockCourseScope(tx, { course: body.course_id, chapter: body.course_level1_id }),
    },
  );

  api.handle(
    calls.saveLesson,
    {
      prepare: ({ attachments }) => readCaptions(attachments.get('captions')),
      run: ({ tx, body, files: parts }, captions) =>
        changeCurriculum(tx, platform, { course: body.data.course_id }, () =>
          upsertLesson(tx, body, parts, captions),
        ),
    },
    { scope: ({ body }, tx) => lockLessonScope(tx, body.data) },
  );

  api.handle(
    calls.moveChapter,
    ({ tx, body }) =>
      changeCurriculum(tx, platform, { chapter: body.course_level1_id }, async (course) => {
        const { id } = await requireChapter(tx, course.id, body.course_level1_id);
        await assertOrderUnchanged(tx, getChapterSiblings(course.id), body.seen_order);
        await moveSibling(tx, getChapterSiblings(course.id), id, body.sequence_id);
      }),
    { scope: ({ body }, tx) => lockCourseScope(tx, { chapter: body.course_level1_id }) },
  );

  api.handle(
    calls.moveLesson,
    ({ tx, body }) =>
      changeCurriculum(tx, platform, { lesson: body.course_level2_id }, async (course) => {
        const lesson = await requireLesson(tx, course.id, body.course_level2_id);
        await assertOrderUnchanged(tx, getLessonSiblings(lesson.chapterId), body.seen_order);
        await moveLessonTo(tx, lesson, {
          chapterId: body.course_level1_id,
          place: body.sequence_id,
        });
      }),
    {
      scope: ({ body }, tx) =>
        lockCourseScope(tx, { chapter: body.course_level1_id, lesson: body.course_level2_id }),
    },
  );

  api.handle(
    calls.deleteChapter,
    ({ tx, params, query, caller }) =>
      changeCurriculum(tx, platform, { chapter: params.id }, async (course) => {
        const { id, name } = await requireChapter(tx, course.id, params.id);
        requireUnchanged(course.overallRevision, query.overall_revision, 'course');
        await tx.delete(chapters).where(eq(chapters.id, id));
        await audit(tx, caller, 'Deleted chapter', `${course.title}: ${name}`);
      }),
    { scope: ({ params }, tx) => lockCourseScope(tx, { chapter: params.id }) },
  );

  api.handle(
    calls.deleteLesson,
    ({ tx, params, query, caller }) =>
      changeCurriculum(tx, platform, { lesson: params.id }, async (course) => {
        const { id, name, revision } = await requireLesson(tx, course.id, params.id);
        requireUnchanged(revision, query.revision, 'lesson');
        await tx.delete(lessons).where(eq(lessons.id, id));
        await audit(tx, caller, 'Deleted lesson', `${course.title}: ${name}`);
      }),
    { scope: ({ params }, tx) => lockCourseScope(tx, { lesson: params.id }) },
  );
}
