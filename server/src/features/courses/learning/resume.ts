import type { CourseSummary } from '@vetportal/contract/course-card';
import type { Resume } from '@vetportal/contract/home';
import { NotFoundError } from '../../../platform/errors';
import type { Platform } from '../../../platform/platform';
import { loadCourseView } from './course-view';

/** The lesson that Continue leads to, in the first of a vet's courses that has any. */
export async function findLessonToResume(
  platform: Platform,
  vetId: number,
  inProgress: CourseSummary[],
): Promise<Resume | null> {
  const course = inProgress.find(({ lesson_count }) => lesson_count > 0);
  if (!course) return null;
  const { course_id } = course;
  const view = await loadCourseView(platform, { vetId, courseId: course_id }).catch(
    (error: unknown) => {
      // The course was deleted a moment ago.
      if (error instanceof NotFoundError) return [];
      throw error;
    },
  );
  const lessons = Array.isArray(view) ? view.flatMap((chapter) => chapter.lessons) : [];
  const lesson = lessons.find(({ continue_here }) => continue_here);
  if (!lesson) return null;
  const { course_level2_id, content_name, file_type, duration, quiz_count, is_text, position } =
    lesson;
  return {
    course_id,
    course_level2_id,
    content_name,
    file_type,
    duration,
    quiz_count,
    is_text,
    position,
  };
}
