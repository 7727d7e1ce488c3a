import * as calls from '@vetportal/contract/authoring-curriculum';
import { eq } from 'drizzle-orm';
import { requireUnchanged } from '../../../platform/db/revisions';
import { found } from '../../../platform/errors';
import type { Api } from '../../../platform/http/api';
import type { Platform } from '../../../platform/platform';
import { readCaptions } from '../../../platform/text-files/read-captions';
import { chapters, lessons } from '../tables';
import { chapterIn, writeChapter } from './chapters';
import { changeCurriculum } from './curriculum-change';
import { authoredCurriculum } from './curriculum-wire';
import { lessonIn, placeLesson, writeLesson } from './lessons';
import { chaptersOf, lessonsOf, moveAmong, requireOrder } from './ordering';

export function curriculumRoutes(api: Api, platform: Platform): void {
  const { db, files, audit } = platform;

  api.handle(calls.readCurriculum, ({ params }) => authoredCurriculum(db, files, params.id));

  api.handle(calls.readCaptions, async ({ params }) => {
    const captions = db.select({ captions: lessons.captions }).from(lessons);
    return found(await captions.where(eq(lessons.id, params.id)), 'lesson');
  });

  api.handle(calls.saveChapter, ({ tx, body }) =>
    changeCurriculum(tx, platform, { course: body.course_id }, () => writeChapter(tx, body)),
  );

  api.handle(calls.saveLesson, {
    prepare: ({ attachments }) => readCaptions(attachments.get('captions')),
    run: ({ tx, body, files: parts }, captions) =>
      changeCurriculum(tx, platform, { course: body.data.course_id }, () =>
        writeLesson(tx, body, parts, captions),
      ),
  });

  api.handle(calls.moveChapter, ({ tx, body }) =>
    changeCurriculum(tx, platform, { chapter: body.course_level1_id }, async (course) => {
      const { id } = await chapterIn(tx, course.id, body.course_level1_id);
      await requireOrder(tx, chaptersOf(course.id), body.seen_order);
      await moveAmong(tx, chaptersOf(course.id), id, body.sequence_id);
    }),
  );

  api.handle(calls.moveLesson, ({ tx, body }) =>
    changeCurriculum(tx, platform, { lesson: body.course_level2_id }, async (course) => {
      const lesson = await lessonIn(tx, course.id, body.course_level2_id);
      await requireOrder(tx, lessonsOf(lesson.chapterId), body.seen_order);
      await placeLesson(tx, lesson, { chapterId: body.course_level1_id, place: body.sequence_id });
    }),
  );

  api.handle(calls.deleteChapter, ({ tx, params, query, caller }) =>
    changeCurriculum(tx, platform, { chapter: params.id }, async (course) => {
      const { id, name } = await chapterIn(tx, course.id, params.id);
      requireUnchanged(course.overallRevision, query.overall_revision, 'course');
      await tx.delete(chapters).where(eq(chapters.id, id));
      await audit(tx, caller, 'Deleted chapter', `${course.title}: ${name}`);
    }),
  );

  api.handle(calls.deleteLesson, ({ tx, params, query, caller }) =>
    changeCurriculum(tx, platform, { lesson: params.id }, async (course) => {
      const { id, name, revision } = await lessonIn(tx, course.id, params.id);
      requireUnchanged(revision, query.revision, 'lesson');
      await tx.delete(lessons).where(eq(lessons.id, id));
      await audit(tx, caller, 'Deleted lesson', `${course.title}: ${name}`);
    }),
  );
}
