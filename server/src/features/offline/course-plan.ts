import { encodeCall, type Validated } from '@vetportal/contract/call';
import {
  describeCourse,
  lessonCaptions,
  viewCourse,
  viewGrades,
} from '@vetportal/contract/learning';
import type { OfflinePlan } from '@vetportal/contract/offline';
import type { planCourse } from '@vetportal/contract/offline-plans';
import { viewLessonText } from '@vetportal/contract/text-lessons';
import { ForbiddenError, NotFoundError } from '../../platform/errors';
import type { Platform } from '../../platform/platform';
import { loadCourseDetails, loadCourseView, loadLessonText } from '../courses';
import { chooseVideoUrl, commonReads, toPlanFiles } from './plan-files';

/** Made from the vet's own view of the course, which has nothing of a locked chapter. */
export async function loadCoursePlan(
  platform: Platform,
  vetId: number,
  { course_id, lesson_id, quality }: Validated<typeof planCourse, 'body'>,
): Promise<OfflinePlan> {
  const key = { vetId, courseId: course_id };
  const chapters = await loadCourseView(platform, key);
  if (!Array.isArray(chapters)) throw new ForbiddenError('Please enroll in this course first.');
  const course = await loadCourseDetails(platform, key);
  const open = chapters.filter(({ locked }) => !locked);
  const lessons = open
    .flatMap((chapter) => chapter.lessons)
    .filter((lesson) => !lesson_id || lesson.course_level2_id === lesson_id);
  if (lesson_id && lessons.length === 0)
    throw new NotFoundError('There is no such lesson open to you.');

  const urls = [course.sas_image_path];
  const reads = [
    ...commonReads,
    ...[describeCourse, viewCourse, viewGrades].map((call) =>
      encodeCall(call, { body: { course_id } }),
    ),
  ];
  for (const { course_level2_id, ...lesson } of lessons) {
    const input = { body: { course_level2_id } };
    urls.push(
      chooseVideoUrl(lesson.renditions, lesson.sas_file_path, quality),
      lesson.sas_poster_path,
    );
    if (lesson.has_captions) reads.push(encodeCall(lessonCaptions, input));
    if (!lesson.is_text) continue;
    reads.push(encodeCall(viewLessonText, input));
    const { pictures } = await loadLessonText(platform, course_level2_id);
    urls.push(...pictures.map((picture) => picture.sas_file_path));
  }
  const names = lesson_id
    ? {
        id: `lesson/${lesson_id}`,
        title: `${lessons[0]?.content_name} (${course.course_title})`,
        path: `/course/${course_id}?lesson=${lesson_id}`,
      }
    : { id: `course/${course_id}`, title: course.course_title, path: `/course/${course_id}` };
  const extent =
    !lesson_id && open.length < chapters.length
      ? `${open.length} of ${chapters.length} chapters`
      : null;
  return { ...names, extent, files: await toPlanFiles(platform.db, urls), reads };
}
