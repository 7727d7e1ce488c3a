import { viewCourse, type Chapter, type Lesson } from '@vetportal/contract/learning';
import type { useQueryClient } from '@vetportal/module-kit';

/** Changes a lesson in the cached course, unless its file has been replaced. */
export function updateCachedLesson(
  cache: ReturnType<typeof useQueryClient>,
  { course_level2_id: id, file_id: file }: Lesson,
  getChanges: (cached: Lesson) => Partial<Lesson>,
): void {
  const update = (lesson: Lesson) =>
    lesson.course_level2_id === id && lesson.file_id === file
      ? { ...lesson, ...getChanges(lesson) }
      : lesson;
  cache.setQueriesData({ queryKey: [viewCourse.path] }, (view: unknown) =>
    Array.isArray(view)
      ? (view as Chapter[]).map((chapter) => ({ ...chapter, lessons: chapter.lessons.map(update) }))
      : view,
  );
}
