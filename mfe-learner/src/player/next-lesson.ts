import type { Chapter, Lesson } from '@vetportal/contract/learning';

/**
 * The lesson after this one. If that is locked or there is none, returns the first unfinished
 * lesson instead, since that is what blocks progress.
 */
export function getNextLesson(chapters: Chapter[], lessonId: number): Lesson | undefined {
  const all = chapters.flatMap(({ lessons }) => lessons);
  const unlocked = chapters.flatMap(({ locked, lessons }) => (locked ? [] : lessons));
  const following = all[all.findIndex((lesson) => lesson.course_level2_id === lessonId) + 1];
  return (
    unlocked.find((lesson) => lesson === following) ??
    unlocked.find((lesson) => !lesson.completion_status && lesson.course_level2_id !== lessonId)
  );
}
